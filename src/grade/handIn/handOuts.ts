// What the students were given: to tell it from their own work, and to add it where it is missing.

import { constants, copyFile, mkdir, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import type { Assignment } from '../../check/assignment';
import { readJava } from '../../run/languages/java/javaSource';
import { filesUnder, JAVA_FILE, readSource } from '../../run/project/files';
import { isSource, wordsOf, type Candidate } from '../../run/project/findProgram';
import type { Source } from '../../run/project/program';

export interface HandOuts {
  /** The `essenceOf` each source that was given out, by the teacher or by `mot start`. */
  readonly known: ReadonlySet<string>;
  /** The teacher's own. */
  readonly sources: readonly Source[];
  /** The teacher's pictures, jars and the like, by their path within a project. */
  readonly others: ReadonlyMap<string, string>;
}

export async function readHandOuts(
  assignment: Assignment,
  resources: string,
  provided: string | undefined,
): Promise<HandOuts> {
  const files = provided === undefined ? [] : await filesUnder(provided);
  const sources = await sourcesAmong(files);
  const starter = await sourcesAmong(await filesUnder(join(resources, 'starter', assignment.id)));
  const others = files.filter((file) => !isSource(file) && !file.endsWith('.class'));
  return {
    known: new Set([...sources, ...starter].map(essenceOf)),
    sources,
    others: new Map(others.map((file) => [relative(provided ?? '', file), file])),
  };
}

export async function untouchedIn(
  files: readonly string[],
  { known }: HandOuts,
): Promise<Set<string>> {
  const untouched = new Set<string>();
  for (const file of files.filter(isSource)) {
    if (known.has(essenceOf({ file, text: await readSource(file) }))) untouched.add(file);
  }
  return untouched;
}

/**
 * Adds a source only where the student's program names it, so that a skeleton or a model solution
 * among the hand-outs never takes the program's place. Gives the sources that were added.
 */
export async function provide(
  handOuts: HandOuts,
  program: Candidate,
  assignment: Assignment,
): Promise<string[]> {
  for (const [name, file] of handOuts.others) {
    const copy = join(program.project, name);
    if (await stat(copy).catch(() => undefined)) continue;
    await mkdir(dirname(copy), { recursive: true });
    await copyFile(file, copy, constants.COPYFILE_EXCL);
  }
  const added: string[] = [];
  for (const source of lackedBy(program, handOuts.sources, assignment)) {
    const { file, text } = placed(source, program);
    await mkdir(dirname(file), { recursive: true });
    if (await stat(file).catch(() => undefined)) continue;
    await writeFile(file, text);
    added.push(file);
  }
  return added;
}

function lackedBy(
  program: Candidate,
  sources: readonly Source[],
  assignment: Assignment,
): Source[] {
  const { language, entry, used } = program;
  // A copy in some other folder, such as a starter's, is of no use to javac.
  const reachable = used.filter(({ file, root }) => root === entry.root || !JAVA_FILE.test(file));
  const offered = sources
    .filter(({ file }) => language.files.test(file))
    .map((source) => language.outline(source, assignment))
    // A header and its source file share a name, and one may be there without the other.
    .filter(({ file, names }) =>
      reachable.every((own) =>
        JAVA_FILE.test(file)
          ? !own.names.some((name) => names.includes(name))
          : basename(own.file) !== basename(file),
      ),
    );
  const needed = new Set(used);
  for (const user of needed) {
    const words = wordsOf(user);
    for (const other of offered) if (other.names.some((name) => words.has(name))) needed.add(other);
  }
  return offered.filter((source) => needed.has(source));
}

/** A Java class without a package of its own joins the program's, on the same line. */
function placed({ file, text }: Source, { entry }: Candidate): Source {
  const beside = join(dirname(entry.file), basename(file));
  if (!JAVA_FILE.test(file)) return { file: beside, text };
  const { packagePath } = readJava(file, text);
  if (packagePath.length > 0) {
    return { file: join(entry.root, ...packagePath, basename(file)), text };
  }
  const own = readJava(entry.file, entry.text).packagePath.join('.');
  return { file: beside, text: own ? `package ${own}; ${text}` : text };
}

function sourcesAmong(files: readonly string[]): Promise<Source[]> {
  return Promise.all(
    files.filter(isSource).map(async (file) => ({ file, text: await readSource(file) })),
  );
}

/**
 * An editor may change the line ends, the indentation and the package, and each release may reword
 * the comments of our Java files. Nobody has worked then.
 */
function essenceOf({ file, text }: Source): string {
  const code = file.endsWith('.java') ? text.replace(/\/\*[^]*?(\*\/|$)|\/\/.*/g, '') : text;
  return code.replace(/\s+/g, '').replace(/^package[\w.]+;/, '');
}
