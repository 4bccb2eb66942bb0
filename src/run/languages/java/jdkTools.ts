// What every check with one JDK can share is kept from check to check: our own classes, and an
// archive that starts javac sooner. It holds nothing of any student's.

import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import pLimit from 'p-limit';
import { LIMIT } from '../../findings';
import { CannotStart } from '../../project/cannotStart';
import { compile, nearby, requireTool, type Bench } from '../../project/compile';
import type { Scratch } from '../../project/scratch';
import { JAVAC_FLAGS, OUR_PACKAGE } from './flags';

const ARCHIVE = 'javac.jsa';
const oneAtATime = pLimit(1);

const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 16);

/** The folder for one compiler. It is the user's own, since what it holds is run. */
export async function cacheFor(javac: string): Promise<string> {
  const { XDG_CACHE_HOME = '', LOCALAPPDATA = '' } = process.env;
  const root = [XDG_CACHE_HOME, LOCALAPPDATA].find(isAbsolute) ?? join(homedir(), '.cache');
  return join(
    root,
    'mot-games',
    `jdk-${hashOf(`${await realpath(javac)} ${(await stat(javac)).mtimeMs}`)}`,
  );
}

export interface Jdk {
  readonly javac: string;
  readonly java: string;
  /** JDK 8 keeps its compiler and its debug interface in a jar of their own. */
  readonly jars: readonly string[];
}

/** `homes` are preferred to JAVA_HOME, and that to PATH. */
export async function findJdk(homes: readonly string[]): Promise<Jdk> {
  const product = 'a Java Development Kit (JDK), version 8 or later';
  const known = [...homes, process.env.JAVA_HOME ?? ''].filter(isAbsolute);
  const javac = requireTool([...known.map((home) => join(home, 'bin', 'javac')), 'javac'], product);
  // The java first on PATH may be older than this compiler.
  const bin = dirname(await realpath(javac));
  const java = requireTool([join(bin, 'java'), 'java'], product);
  return { javac, java, jars: [join(bin, '..', 'lib', 'tools.jar')].filter(existsSync) };
}

const behindLaunchers = new Map<string, string>();

/** A launcher, such as a version manager's or macOS's own, would not find its JDK when confined. */
export async function withoutLauncher(jdk: Jdk, { scratch, processes }: Bench): Promise<Jdk> {
  if (!scratch.enclosure || existsSync(join(await realpath(jdk.java), '..', '..', 'release'))) {
    return jdk;
  }
  let java = behindLaunchers.get(jdk.java);
  if (java === undefined) {
    const words = [jdk.java, '-XshowSettings:properties', '-version'];
    const { output } = await processes.runToEnd({ words, cwd: scratch.build, role: 'trusted' }, 60);
    const home = /^\s*java\.home = (.*?)(\/jre)?$/m.exec(output)?.[1];
    if (home === undefined) return jdk;
    behindLaunchers.set(jdk.java, (java = join(home, 'bin', 'java')));
  }
  return { ...jdk, java };
}

/** A confined compiler is given a copy in its `scratch`, since it cannot see the cache. */
export async function archiveFlags(javac: string, scratch?: Scratch): Promise<string[]> {
  const cache = await cacheFor(javac);
  if (!existsSync(join(cache, ARCHIVE))) return [];
  const archive = scratch?.enclosure ? await scratch.provide(cache, ARCHIVE) : join(cache, ARCHIVE);
  // JDK 25 would report each part of the archive that it cannot use.
  return [`-XX:SharedArchiveFile=${archive}`, '-Xlog:disable'];
}

/** Gives a folder of the scratch that holds these classes of ours. Checks at once compile them once. */
export function ourClasses(...request: Parameters<typeof provide>): Promise<string> {
  return oneAtATime(provide, ...request);
}

async function provide(
  javac: string,
  names: readonly string[],
  bench: Bench,
  jars: readonly string[] = [],
): Promise<string> {
  const { scratch, resources } = bench;
  // What goes into the cache is made where a confined program cannot write.
  const context = { ...bench, cwd: scratch.build };
  const texts = await Promise.all(names.map((name) => readFile(join(resources, `${name}.java`))));
  const [cache, entry] = [await cacheFor(javac), `tools-${hashOf(texts.join())}`];
  const folder = join(scratch.folder, entry);
  await cp(join(cache, entry), folder, { recursive: true }).catch(() =>
    mkdir(folder, { recursive: true }),
  );
  if (names.every((name) => existsSync(join(folder, OUR_PACKAGE, `${name}.class`)))) return folder;

  const sources = await Promise.all(
    names.map((name) => scratch.provide(resources, `${name}.java`)),
  );
  const [own = '', archive = '', ...files] = [
    folder,
    join(scratch.folder, ARCHIVE),
    ...sources,
  ].map((path) => nearby(path, context));
  const args = ['-d', own, '-cp', [own, ...jars].join(delimiter), ...files];
  // From JDK 13 on, one run of javac can save the classes that it loaded for the next.
  const saving = [javac, ...JAVAC_FLAGS, `-J-XX:ArchiveClassesAtExit=${archive}`, ...args];
  const isSaved =
    !existsSync(join(cache, ARCHIVE)) && (await compile(saving, context, 'trusted')) === undefined;
  const quick = (await archiveFlags(javac)).map((flag) => `-J${flag}`);
  const said = isSaved
    ? undefined
    : await compile([javac, ...JAVAC_FLAGS, ...quick, ...args], context, 'trusted');
  if (said !== undefined) {
    throw new CannotStart({
      ...LIMIT.brokenTool(javac),
      transcript: scratch.withOriginalPaths(said),
    });
  }
  if (isSaved) await keep(join(scratch.folder, ARCHIVE), join(cache, ARCHIVE));
  await keep(folder, join(cache, entry));
  return folder;
}

/** It appears whole or not at all, since other checks may be running. */
export async function keep(path: string, cached: string): Promise<void> {
  const draft = `${cached}-${randomUUID()}`;
  try {
    await cp(path, draft, { recursive: true });
    await rename(draft, cached);
  } catch {
    // Another check was first, or nothing can be written there. The next one compiles again.
    await rm(draft, { recursive: true, force: true }).catch(() => undefined);
  }
}
