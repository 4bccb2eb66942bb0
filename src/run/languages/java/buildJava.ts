import { copyFile, readdir, readFile, realpath } from 'node:fs/promises';
import { basename, delimiter, dirname, join, sep } from 'node:path';
import { JUDGES } from '../../../check/judges';
import type { Command } from '../../child';
import { compile, requireTool } from '../../compile';
import { CannotStart, type BuildContext, type Program } from '../../program';
import { filesUnder, readSource } from '../../scratch';
import { chooseMain, isCardClass, readJava, type JavaSource } from './javaSource';

const JDK = 'a Java Development Kit (JDK), version 8 or later';
const PROBE = 'CardProbe';
/** These runs are short, so a quick start matters more than a quick loop. */
const QUICK_START = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];
const WINDOW_CLASS = /javax\/swing\/J(Frame|Dialog|Window|OptionPane)|java\/awt\/Frame|javafx\//;

/** `path` is a project folder, or one of its files. */
export async function buildJava(
  path: string,
  isFolder: boolean,
  context: BuildContext,
): Promise<Program> {
  const { game, scratch, resources } = context;
  const searched = isFolder ? path : sourceRootOf(readJava(path, await readSource(path)));
  const files = (await filesUnder(searched)).filter((file) => file.endsWith('.java'));
  const sources = await Promise.all(
    files.map(async (file) => readJava(file, await readSource(file))),
  );
  const main = chooseMain(game, sources, path);
  if (!main) {
    throw new CannotStart('No class with a main method that plays the game was found.', 'set-up');
  }

  const sourceRoot = sourceRootOf(main);
  const siblings = sources.filter((source) => sourceRootOf(source) === sourceRoot);
  await scratch.copy(
    projectRootOf(sourceRoot),
    [main, ...siblings].map(({ file }) => file),
  );
  await scratch.recode(/\.java$/);

  const { JAVA_HOME } = process.env;
  const javac = requireTool(['javac'], JDK, JAVA_HOME ? [join(JAVA_HOME, 'bin')] : []);
  // The java first on PATH may be older than this compiler.
  const java = requireTool([join(dirname(await realpath(javac)), 'java'), 'java'], JDK);
  const jars = [...scratch.originals.keys()].filter((file) => file.endsWith('.jar'));
  const classPath = [scratch.build, scratch.pathOf(sourceRoot), ...jars].join(delimiter);
  // In some locales javac cannot open a path with an accent, as the extension's own may have.
  const probe = join(scratch.build, `${PROBE}.java`);
  await copyFile(join(resources, `${PROBE}.java`), probe);
  const compileFrom = (roots: readonly JavaSource[]): Promise<void> =>
    compile(
      [
        ...[javac, ...[...QUICK_START, '-Duser.language=en'].map((flag) => `-J${flag}`)],
        ...['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-d', scratch.build, '-cp', classPath],
        ...['-sourcepath', scratch.pathOf(sourceRoot), probe],
        ...roots.map(({ file }) => scratch.pathOf(file)),
      ],
      context,
    );
  // Starting from one file leaves out the broken exercises that may share its folder. But javac
  // finds a class only in a file of its name, so the whole folder gets a second chance.
  await compileFrom([main]).catch((error: unknown) => {
    if (!(error instanceof CannotStart) || !/cannot (find symbol|access)/.test(error.message)) {
      throw error;
    }
    return compileFrom(siblings.filter(({ file }) => dirname(file) === dirname(main.file))).catch(
      () => Promise.reject(error),
    );
  });

  const classFiles = (await readdir(scratch.build, { recursive: true })).filter((file) =>
    file.endsWith('.class'),
  );
  const classCode = await Promise.all(
    classFiles.map((file) => readFile(join(scratch.build, file), 'latin1')),
  );
  const cardClass = classFiles
    .map((file) => file.slice(0, -'.class'.length).replaceAll(sep, '.'))
    .find(isCardClass);
  const run = (...words: string[]): Command => ({
    words: [
      java,
      ...QUICK_START,
      '-Xmx512m',
      '-Dfile.encoding=UTF-8',
      '-Dstdout.encoding=UTF-8',
      '-cp',
      classPath,
      ...words,
    ],
    cwd: scratch.project,
  });
  return {
    command: main.mainClass ? run(main.mainClass) : run(PROBE, main.classes[0] ?? ''),
    cardProbe: JUDGES[game].hasCardClass && cardClass ? run(PROBE, cardClass) : undefined,
    opensWindows: classCode.some((code) => WINDOW_CLASS.test(code)),
  };
}

/** The folder above the package's own folders, where the file really lies in those. */
function sourceRootOf({ file, packagePath }: JavaSource): string {
  let folder = dirname(file);
  for (const name of packagePath.toReversed()) {
    if (basename(folder) !== name) return dirname(file);
    folder = dirname(folder);
  }
  return folder;
}

/** Eclipse and Maven run a program from above its sources, so that is where its images lie. */
function projectRootOf(sourceRoot: string): string {
  return sourceRoot.replace(/[\\/]src([\\/]main[\\/]java)?$/, '') || sourceRoot;
}
