import type { Evidence } from '../check/report';
import type { GameId } from '../core/game';
import type { Command } from './child';
import type { Scratch } from './scratch';

export interface BuildContext {
  readonly game: GameId;
  readonly scratch: Scratch;
  /** The folder that holds CardProbe.java and unbuffered.h. */
  readonly resources: string;
  readonly signal: AbortSignal;
}

/** A student's program, ready to start. */
export interface Program {
  readonly command: Command;
  /** Calls the Card class, once the calls are added to its words. */
  readonly cardProbe?: Command | undefined;
  /** Undefined where we cannot tell. */
  readonly opensWindows: boolean | undefined;
  /** We could not stop it from holding back its output. */
  readonly mayBuffer?: boolean;
}

/** Makes a program of one file ready to start. */
export type Builder = (
  file: string,
  context: BuildContext,
) => Promise<Pick<Command, 'words' | 'env'>>;

/** Ends a check before the first game: as a failure if the program is to blame, else unchecked. */
export class CannotStart extends Error {
  constructor(
    message: string,
    readonly blame: 'program' | 'set-up',
    readonly evidence: Evidence = {},
  ) {
    super(message);
  }
}
