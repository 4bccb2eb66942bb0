// What many checks in a row can share: our helpers, compiled once, and a javac that starts sooner.

import { existsSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';

/** Compiles our helpers alone into a folder, with more flags for javac. Says whether that worked. */
type CompileHelpers = (classes: string, flags: readonly string[]) => Promise<boolean>;

/** For checks of one game with one JDK. It holds nothing of any student's. */
export class HeadStart {
  readonly #classes: string;
  readonly #archive: string;
  #isReady: Promise<boolean> | undefined;

  constructor(folder: string) {
    this.#classes = join(folder, 'helpers');
    this.#archive = join(folder, 'javac.jsa');
  }

  /** Copies the helpers' classes to `build`, and gives flags for javac. Undefined if it cannot. */
  async give(build: string, compileHelpers: CompileHelpers): Promise<string[] | undefined> {
    this.#isReady ??= this.#prepare(compileHelpers);
    if (!(await this.#isReady)) return undefined;
    await cp(this.#classes, build, { recursive: true });
    // JDK 25 would report each part of the archive that it cannot use.
    const flags = [`-J-XX:SharedArchiveFile=${this.#archive}`, '-J-Xlog:disable'];
    return existsSync(this.#archive) ? flags : [];
  }

  /** From JDK 13 on, one run of javac can save the classes that it loaded for the next. */
  async #prepare(compileHelpers: CompileHelpers): Promise<boolean> {
    await mkdir(this.#classes);
    return compileHelpers(this.#classes, [
      '-J-XX:+IgnoreUnrecognizedVMOptions',
      `-J-XX:ArchiveClassesAtExit=${this.#archive}`,
    ]);
  }
}
