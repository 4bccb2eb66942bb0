// Compiles the changed copies of a Java program, for Copies.java to play.

import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Change } from '../../../check/explain/cause/changes';
import { isConstructor, type ProgramCode } from '../../../check/explain/syntax/programCode';
import { inserted, withEdits, type Edit } from '../../../check/explain/syntax/sourceText';
import { LOOPS, type SyntaxNode } from '../../../check/explain/syntax/tree';
import { chunks, grouped } from '../../../core/lists';
import { watching, type Copier, type Copy } from '../../cause/copier';
import type { Command } from '../../process/child';
import type { Fields } from '../../process/server';
import { properName } from '../../project/files';
import type { BuildContext } from '../../project/program';
import { classesIn, redirectClasses } from './classFiles';
import { NO_WINDOW } from './flags';
import { reachesOut } from './javaReach';
import type { Jdk } from './jdkTools';
import { canSwitch, changeAt, COPIES, hostOf, switching } from './switchedChanges';

export interface JavaBuild {
  readonly jdk: Jdk;
  /** The folder of our own classes, and then the project's jars. */
  readonly libraries: readonly string[];
  readonly entry: string;
  readonly mainClass: string;
  readonly cardClass: string | undefined;
  readonly server: Command;
}

/** With more, a method may outgrow what a class file can hold. */
const CHANGES_PER_COPY = 700;
const MAX_COMPILES = 40;
const WINDOW = /^(javax\.swing\.J(Frame|Dialog|Window)|java\.awt\.Frame)$/;

export class JavaCopier implements Copier {
  readonly files: readonly SyntaxNode[];
  readonly reachesOut: boolean;
  /** The folder of the unchanged classes, in which a copy finds those that it does not have. */
  #original: string[] = [];
  #compiles = 0;

  constructor(
    private readonly program: ProgramCode,
    private readonly build: JavaBuild,
    private readonly context: BuildContext,
  ) {
    const { handOuts } = context.assignment.starter;
    this.files = program.files.filter(
      (file) => !this.#opensWindow(file) && !handOuts.includes(basename(file.source.file, '.java')),
    );
    this.reachesOut = reachesOut(program);
  }

  server(): Promise<Command> {
    return Promise.resolve(this.build.server);
  }

  async unchanged(watched: readonly SyntaxNode[]): Promise<Copy | undefined> {
    const { folder } = await this.#compile(this.program.files, (file) => [
      ...(this.#opensWindow(file) ? withoutWindow(file) : []),
      ...watching(file, watched, `${COPIES}.see`),
    ]);
    this.#original = folder ? [folder] : [];
    return folder === undefined ? undefined : this.#copy(folder, 0);
  }

  async changed(changes: readonly Change[]): Promise<Map<Change, Copy>> {
    const copies = new Map<Change, Copy>();
    const switched = changes.filter((change) => {
      const host = hostOf(change);
      return host && canSwitch(change, host, this.program);
    });
    for (const change of changes.filter((it) => it.slip && !switched.includes(it))) {
      const { folder } = await this.#compile(this.files, (file) =>
        file.holds(change.node) ? change.edits : [],
      );
      if (folder) copies.set(change, this.#copy(folder, 0));
    }
    for (const some of chunks(switched, CHANGES_PER_COPY)) await this.#switchAmong(some, copies);
    return copies;
  }

  async #switchAmong(changes: readonly Change[], copies: Map<Change, Copy>): Promise<void> {
    if (changes.length === 0 || this.#compiles >= MAX_COMPILES) return;
    const numbered = changes.map((change, at) => [at + 1, change] as const);
    const hosts = [...grouped(numbered, ([, change]) => hostOf(change) ?? change.node)];
    const { folder, faulty } = await this.#compile(this.files, (file) =>
      hosts.flatMap(([host, own]) => (file.holds(host) ? [switching(host, own)] : [])),
    );
    if (folder) {
      for (const [number, change] of numbered) copies.set(change, this.#copy(folder, number));
    } else if (faulty.some((number) => number > 0)) {
      await this.#switchAmong(
        changes.filter((_, at) => !faulty.includes(at + 1)),
        copies,
      );
    } else if (hosts.length > 1) {
      // The error is elsewhere, as when a `case` needs a constant that no longer is one.
      for (const half of chunks(hosts, Math.ceil(hosts.length / 2))) {
        await this.#switchAmong(
          half.flatMap(([, own]) => own.map(([, change]) => change)),
          copies,
        );
      }
    }
  }

  /** Gives the folder of the classes, or else the numbers of the changes that have errors. */
  async #compile(
    files: readonly SyntaxNode[],
    editsOf: (file: SyntaxNode) => readonly Edit[],
  ): Promise<{ folder?: string; faulty: number[] }> {
    const { scratch, compiler, resources, processes } = this.context;
    const folder = join(scratch.copies, String(this.#compiles++));
    const texts = new Map<string, string>();
    for (const [at, file] of files.entries()) {
      const path = join(folder, String(at), basename(properName(file.source.file)));
      const text = withEdits(file, [
        ...countingTurns(file),
        ...notingBranches(file, this.program),
        ...editsOf(file),
      ]);
      await mkdir(join(folder, String(at)), { recursive: true });
      await writeFile(path, text);
      texts.set(path, text);
    }
    const request = {
      ...{ jdk: this.build.jdk, resources, scratch, options: ['-Xmaxerrs', '10000'] },
      files: [...texts.keys()],
      classPath: [...this.#original, ...this.build.libraries],
      out: folder,
    };
    const { errors } = await compiler.compile(request, processes.signal);
    if (errors.length > 0) {
      return { faulty: errors.map(({ file, at }) => changeAt(texts.get(file) ?? '', at)) };
    }
    await redirectClasses(folder, await classesIn(folder), false);
    scratch.enclosure?.share();
    return { folder, faulty: [] };
  }

  #copy(folder: string, change: number): Copy {
    const { mainClass, cardClass } = this.build;
    const shared: Fields = [
      ...[folder, ...this.#original].map((path) => ['folder', path] as const),
      ['change', String(change)],
    ];
    return {
      game: [...shared, ['class', mainClass]],
      card: cardClass === undefined ? undefined : [...shared, ['class', cardClass]],
    };
  }

  #opensWindow(file: SyntaxNode): boolean {
    const { file: path, text } = file.source;
    return (
      path !== this.build.entry &&
      !text.includes(NO_WINDOW) &&
      file.find('name', 'member').some(({ type }) => WINDOW.test(type))
    );
  }
}

function countingTurns(file: SyntaxNode): Edit[] {
  const bodies = file.find(...LOOPS).flatMap((loop) => loop.child('body') ?? []);
  // An empty body gets no braces, since a repair may take it away and leave the next block in its place.
  return bodies.flatMap(({ kind, start, end }) =>
    kind === 'empty'
      ? [inserted(start, `if (!${COPIES}.turn()); else `)]
      : [inserted(start, `{${COPIES}.turn();`), inserted(end, '}')],
  );
}

function notingBranches(file: SyntaxNode, program: ProgramCode): Edit[] {
  return program.branches.flatMap((branch, number) => {
    const body = file.holds(branch) ? branch.child('body') : undefined;
    return body && !body.is('empty')
      ? [inserted(body.start, `{${COPIES}.reach(${number});`), inserted(body.end, '}')]
      : [];
  });
}

/** A class that draws does nothing in a copy. If the game then goes otherwise, no copy is trusted. */
function withoutWindow(file: SyntaxNode): Edit[] {
  return file.find('method').flatMap((method) => {
    const body = method.type === 'void' ? method.child('body') : undefined;
    const hasFinals = method.parent?.children.some(
      (it) => it.is('variable') && it.modifiers.includes('final') && !it.child('value'),
    );
    if (!body || (isConstructor(method) && hasFinals)) return [];
    const first = body.children.find(({ text }) => /^(super|this)\s*\(/.test(text));
    return [inserted(first?.end ?? body.start + 1, 'if (true) return;')];
  });
}
