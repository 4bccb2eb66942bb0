import { readdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { basename, delimiter, dirname, isAbsolute, join, sep } from 'node:path';
import type { Fault } from '../../../check/judge/referee';
import { classIn } from '../../../check/read/javaClass';
import { printable } from '../../../core/text';
import { noGame } from '../../findings';
import type { Command } from '../../process/child';
import { nearby, requireTool, type CompileFailure } from '../../project/compile';
import { JAVA_FILE, properName } from '../../project/files';
import {
  CannotStart,
  type BuildContext,
  type Found,
  type Language,
  type Outline,
  type Program,
} from '../../project/program';
import { IN_UTF_8, OUR_PACKAGE, QUICK_START, SHORT_GAME } from './flags';
import { explainFailure } from './javaErrors';
import { readJava, sourceRootOf } from './javaSource';
import { ourClasses, runJavac } from './jdkTools';
import { redirectCalls } from './redirectCalls';
import { tracedJava } from './tracedJava';

const JDK = 'a Java Development Kit (JDK), version 8 or later';
const WINDOW_CLASS = /javax\/swing\/J(Frame|Dialog|Window|OptionPane)|java\/awt\/Frame|javafx\//;
/** Our hand-outs open no window while this property is true. */
export const NO_WINDOW = 'cards.noWindow';

export const java: Language = {
  files: JAVA_FILE,

  outline({ file, text }, assignment) {
    const source = readJava(file, text);
    const { classes, mainClass, code } = source;
    const name = mainClass ?? classes[0] ?? basename(properName(file), '.java');
    const outline = {
      file,
      text,
      names: classes,
      references: code,
      root: sourceRootOf(file, source),
    };
    // Card has a main of its own, only to show its methods at work. One with suits is another game's.
    if (name === 'Card') {
      const isPart = assignment.cardClass !== undefined && !/suit|rank/i.test(code);
      return { ...outline, starts: isPart ? 'if-alone' : 'no' };
    }
    // An empty file is as far as some have got.
    if (
      classes.length === 0 &&
      name === assignment.starter.mainClass &&
      !assignment.looksLike('', `${name}.java`)
    ) {
      return { ...outline, starts: 'if-alone' };
    }
    if (mainClass) return { ...outline, starts: 'yes' };
    return { ...outline, starts: assignment.isMainClass(name) ? 'if-unused' : 'no' };
  },

  build: buildJava,
};

async function buildJava(
  { entry, used, siblings }: Found,
  context: BuildContext,
): Promise<Program> {
  const { assignment, scratch, cwd } = context;
  await scratch.recode(/\.java$/);
  const homes = [...context.javaHomes, process.env.JAVA_HOME ?? ''].filter(isAbsolute);
  const javac = requireTool([...homes.map((home) => join(home, 'bin', 'javac')), 'javac'], JDK);
  // The java first on PATH may be older than this compiler.
  const launcher = requireTool([join(dirname(await realpath(javac)), 'java'), 'java'], JDK);

  const sourceRoot = scratch.pathOf(entry.root);
  const jars = [...scratch.originals.keys()].filter((file) => file.endsWith('.jar'));
  const helpers = await ourClasses(javac, ['Helper', 'Hooks', 'CardProbe'], context);
  const classPath = [helpers, scratch.build, sourceRoot, ...jars]
    .map((path) => nearby(path, context))
    .join(delimiter);
  const hasCardClass = assignment.cardClass !== undefined;
  const folders = [
    '-d',
    nearby(scratch.build, context),
    '-sourcepath',
    nearby(sourceRoot, context),
  ];
  const compileFrom = (roots: readonly Outline[]): Promise<CompileFailure | undefined> => {
    const files = roots.map(({ file }) => nearby(scratch.pathOf(file), context));
    return runJavac(javac, [...folders, '-cp', classPath, ...files], context);
  };
  // Starting from one file leaves out the broken exercises that may share its folder. But javac
  // finds a class only in a file of its name, so the whole folder gets a second chance.
  const isCard = ({ names }: Outline): boolean => hasCardClass && names.includes('Card');
  const card = used.find(isCard) ?? siblings.find(isCard);
  const roots = card && card !== entry ? [entry, card] : [entry];
  let failure = await compileFrom(roots);
  const neighbours = siblings.filter(({ file }) => dirname(file) === dirname(entry.file));
  const mayHelp =
    /cannot (find symbol|access)/.test(failure?.locations[0]?.message ?? '') &&
    neighbours.length > 1;
  if (mayHelp && !(await compileFrom([...new Set([...roots, ...neighbours])]))) failure = undefined;

  const [firstCheck = ''] = Object.keys(assignment.checks);
  const hasGame = entry.starts !== 'if-alone' && entry.names.length > 0;
  let obstacle: Fault | undefined = hasGame ? undefined : { ...noGame(), check: firstCheck };
  if (failure) {
    const hasOwnFile = card !== undefined && (card !== entry || obstacle !== undefined);
    if (!hasOwnFile) throw new CannotStart(await explainFailure(failure, javac, context));
    const isInCard = failure.locations[0]?.file === card.file;
    const cardFailure = isInCard ? failure : await compileFrom([card]);
    const finding = await explainFailure(
      cardFailure ?? failure,
      javac,
      context,
      cardFailure && 'Card',
    );
    if (cardFailure) throw new CannotStart(finding, assignment.cardClass?.checks);
    obstacle = { ...finding, check: 'runs' };
  }

  const classes = await classesIn(scratch.build);
  const hasWindows = opensWindows(classes);
  for (const [name, code] of classes) {
    await writeFile(
      join(scratch.build, `${name.replaceAll('.', sep)}.class`),
      redirectCalls(code, hasWindows),
    );
  }
  // Java takes neither of these from the environment.
  const ownHome = scratch.home
    ? ['user.home', 'java.io.tmpdir'].map((name) => `-D${name}=${scratch.home ?? ''}`)
    : [];
  const run = (helper: string, className: string): Command => ({
    words: [
      ...[launcher, ...QUICK_START, ...SHORT_GAME, ...IN_UTF_8, '-Dapple.awt.UIElement=true'],
      ...ownHome,
      ...[`-D${NO_WINDOW}=true`, '-cp', classPath, `${OUR_PACKAGE}.${helper}`, className],
    ],
    cwd,
  });
  const {
    packagePath,
    mainClass,
    classes: [firstClass],
  } = readJava(entry.file, entry.text);
  const cardClass = [...classes.keys()].find((name) => /(^|[.$])Card$/.test(name));
  const sources = [...new Set([...used, ...roots])].map(({ file, references }) => ({
    file,
    code: references,
  }));
  const source = classIn(sources, 'Card');
  const probed = cardClass && source ? { probe: run('CardProbe', cardClass), source } : 'absent';
  return {
    command: run('Helper', [...packagePath, mainClass ?? firstClass].join('.')),
    card: hasCardClass ? probed : undefined,
    obstacle,
    slips: assignment.slipsIn(sources),
    hasHelper: true,
    traced: (command) => tracedJava(command, javac, context),
    opensWindows: hasWindows,
    notes: used
      .filter(({ file }) => properName(file) !== file)
      .map(({ file }) => misnamed(basename(file))),
    sourceRoot,
  };
}

function misnamed(name: string): string {
  return `Rename ${printable(name)} to ${printable(properName(name))}, since Java compiles it under no other name.`;
}

function opensWindows(classes: ReadonlyMap<string, Buffer>): boolean {
  return [...classes].some(
    ([name, code]) =>
      WINDOW_CLASS.test(code.toString('latin1')) &&
      !classes.get(name.replace(/\$.*/, ''))?.includes(NO_WINDOW),
  );
}

/** Gives the student's classes by their full names. */
async function classesIn(folder: string): Promise<Map<string, Buffer>> {
  const classes = new Map<string, Buffer>();
  for (const file of (await readdir(folder, { recursive: true })).sort()) {
    if (!file.endsWith('.class')) continue;
    const code = await readFile(join(folder, file));
    classes.set(file.slice(0, -'.class'.length).replaceAll(sep, '.'), code);
  }
  return classes;
}
