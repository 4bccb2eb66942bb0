// One scratch folder under confinement: what each of its commands may use, and how they all end.

import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { release } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { FILE_LIMIT } from '../process/bounds';
import { Child, type Command } from '../process/child';
import { X11_SOCKETS } from '../process/display';
import { isolatedEnv, USER_NAME } from '../process/isolation';
import { allProcesses, hasGroup } from '../process/usage';
import { isWithin } from '../project/files';
import type { Confinement } from './confinement';
import { isRootOnLinux, OtherUser } from './otherUser';
import { foldersOfTool, withMoreTools } from './toolFolders';

export interface EnclosedFolders {
  readonly folder: string;
  /** These two are the program's to write to. */
  readonly project: string;
  readonly home: string;
  /** These are the compilers' and the display's. */
  readonly build: string;
  readonly display: string;
}

/** It stops a fork bomb that is too quick to be looked at. Each thread counts, and a JVM has dozens. */
const MAX_THREADS = 512;

export class Enclosure {
  #tools: string[] = [];
  /** The program's latest command since the last `clear`, and any others that may not be gone yet. */
  #started: Child[] = [];
  readonly #programs = new Set<string>();

  private constructor(
    readonly confinement: Confinement,
    readonly folders: EnclosedFolders,
    private readonly user: OtherUser | undefined,
  ) {}

  static async open(confinement: Confinement, folders: EnclosedFolders): Promise<Enclosure> {
    const user = isRootOnLinux() ? await OtherUser.claim() : undefined;
    const enclosure = new Enclosure(confinement, folders, user);
    mkdirSync(join(folders.display, X11_SOCKETS), { recursive: true });
    user?.give(folders.display, 'tool');
    const id = user?.id ?? process.getuid?.() ?? 0;
    writeFileSync(enclosure.#accounts, `${USER_NAME}:x:${id}:${id}::${folders.home}:/bin/sh\n`);
    enclosure.allow((process.env.LD_LIBRARY_PATH ?? '').split(delimiter));
    return enclosure;
  }

  /** Lets every later command read these. */
  allow(paths: readonly string[]): void {
    this.#tools = withMoreTools(this.#tools, paths);
  }

  start(command: Command, signal: AbortSignal): Child {
    const { folder, project, build, display } = this.folders;
    const { words, cwd, role = 'program' } = command;
    const [program = ''] = words;
    if (!this.#programs.has(program) && !isWithin(program, folder)) {
      this.#programs.add(program);
      this.allow(foldersOfTool(program));
    }
    this.share();

    const home = role === 'program' ? this.folders.home : role === 'tool' ? build : display;
    const permit = {
      ...{ command, scratch: folder, home, display, tools: this.#tools, accounts: this.#accounts },
      writable: role === 'program' ? [home, project] : [home],
    };
    const child = new Child(
      {
        ...command,
        words: [
          ...this.confinement.wordsFor(permit),
          ...(this.user?.wordsFor(role === 'program' ? role : 'tool') ?? []),
          ...['/bin/sh', '-c', this.#script, 'sh', cwd, ...words],
        ],
        // Until the command is confined, nothing may be loaded from the student's folder.
        cwd: '/',
        env: { ...isolatedEnv(home), ...command.env },
        isRelayed: this.confinement.hasNamespaces,
      },
      signal,
    );
    if (role === 'program') this.#started = [...this.#started.filter(mayLinger), child];
    return child;
  }

  /** Lets the commands read what we have put in the scratch folder. Only root has to see to that. */
  share(): void {
    const { folder, project, home, display } = this.folders;
    if (!this.user) return;
    this.user.give(folder, 'tool', { isDeep: false });
    for (const path of readdirSync(folder).map((name) => join(folder, name))) {
      if (path === project || path === home) {
        if (this.#started.length === 0) this.user.give(path, 'program');
      } else if (path !== display) this.user.give(path, 'tool');
    }
  }

  /** The program's processes that belong to none of its commands. */
  strays(): number[] {
    return this.confinement.hasNamespaces ? [] : (this.user?.strays() ?? []);
  }

  /**
   * Waits for the program's commands, and ends whatever they have left running. Only then can we
   * change its folders, since it might otherwise swap a link into our way.
   */
  async clear(): Promise<void> {
    if (this.#started.length === 0) return;
    await Promise.all(this.#started.map(({ closed }) => closed));
    if (this.confinement.hasNamespaces) {
      // A namespace's first process is in the command's group, and is the last one to end.
      const groups = this.#started.filter(mayLinger).map(({ pid }) => pid);
      while (allProcesses().some(({ group }) => groups.includes(group))) await pause(5);
    } else await this.user?.endProgram();
    this.#started = [];
  }

  close(): void {
    this.user?.release();
  }

  get #accounts(): string {
    return join(this.folders.folder, 'accounts');
  }

  get #script(): string {
    // Elsewhere the limit would count all that the user has open. Dash has another letter for it.
    const countsItsOwn =
      this.user !== undefined ||
      (this.confinement.hasNamespaces &&
        release().localeCompare('5.14', 'en', { numeric: true }) >= 0);
    const threads = countsItsOwn ? `ulimit -u ${MAX_THREADS} || ulimit -p ${MAX_THREADS}; ` : '';
    return `{ ${threads}${FILE_LIMIT}; ulimit -c 0; } 2>/dev/null; umask 027; cd "$1" && shift && exec "$@"`;
  }
}

/** A group that is gone has to be forgotten soon, since its number will be given out again. */
function mayLinger({ exit, pid }: Child): boolean {
  return !exit || (pid !== undefined && hasGroup(pid));
}
