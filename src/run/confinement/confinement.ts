// The seam between the checker and the system's own tool for confining a program.

import type { Command } from '../process/child';

/** What one command may use. */
export interface Permit {
  readonly command: Command;
  /** The scratch folder, all of which it may read. */
  readonly scratch: string;
  /** The folders in there that it may write to. */
  readonly writable: readonly string[];
  /** The one of those that stands in for a home folder. */
  readonly home: string;
  /** What it may read besides the system's own folders, such as a JDK in the user's home. */
  readonly tools: readonly string[];
  /** The folder of its virtual display. */
  readonly display: string;
  /** A file like /etc/passwd, with the program's user alone. */
  readonly accounts: string;
}

export interface Confinement {
  /** The words that go before the command. */
  wordsFor(permit: Permit): string[];
  /** Whether each command has processes and a network of its own, which end with it. */
  readonly hasNamespaces: boolean;
  /** Whether the Java tracer and its program can talk over loopback, and reach nothing else. */
  readonly hasLoopback: boolean;
}
