import { basename, delimiter, dirname } from 'node:path';
import type { ProgramCode } from '../../../check/explain/syntax/programCode';
import type { Fault } from '../../../check/judge/referee';
import { classIn } from '../../../check/read/javaClass';
import { printable } from '../../../core/text';
import { noGame } from '../../findings';
import type { Command } from '../../process/child';
import { CannotStart } from '../../project/cannotStart';
import { nearby } from '../../project/compile';
import { JAVA_FILE, properName } from '../../project/files';
import type { BuildContext, Found, Language, Outline, Program } from '../../project/program';
import { classesIn, redirectClasses } from './classFiles';
import { codeOf, findingOfErrors, isUnresolved } from './compileJava';
import {
  FOR_COPIES,
  heapWithin,
  IN_UTF_8,
  NO_WINDOW,
  OUR_PACKAGE,
  QUICK_START,
  SHORT_GAME,
} from './flags';
import { JavaCopier } from './javaCopier';
import { readJava, sourceRootOf } from './javaSource';
import { findJdk, ourClasses, withoutLauncher } from './jdkTools';
import { tracedJava } from './tracedJava';
import type { Compiled } from './warmCompiler';

const HELPERS = ['Helper', 'Hooks', 'CardProbe', 'Copies', 'Photographer', 'Wire'];
const WINDOW_CLASS = /javax\/swing\/J(Frame|Dialog|Window|OptionPane)|java\/awt\/Frame|javafx\//;

type Attempt = Compiled & { readonly roots: readonly Outline[] };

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
      hasMain: mainClass !== undefined,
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
  const { assignment, scratch, compiler, processes, resources, cwd } = context;
  await scratch.recode(/\.java$/);
  const jdk = await withoutLauncher(await findJdk(context.javaHomes), context);

  const sourceRoot = scratch.pathOf(entry.root);
  const jars = [...scratch.originals.keys()].filter((file) => file.endsWith('.jar'));
  const helpers = await ourClasses(jdk.javac, HELPERS, context);
  const paths = [helpers, scratch.build, sourceRoot, ...jars];
  const classPath = paths.map((path) => nearby(path, context)).join(delimiter);
  const hasCardClass = assignment.cardClass !== undefined;
  const places = { out: scratch.build, sourcePath: sourceRoot, classPath: [sourceRoot, ...jars] };
  const compileFrom = async (
    roots: readonly Outline[],
    trees: 'always' | 'for-errors' = 'for-errors',
  ): Promise<Attempt> => {
    const files = roots.map(({ file }) => scratch.pathOf(file));
    const request = { jdk, resources, scratch, ...places, files, trees };
    return { ...(await compiler.compile(request, processes.signal)), roots };
  };
  // Starting from one file leaves out the broken exercises that may share its folder. But javac
  // finds a class only in a file of its name, so the whole folder gets a second chance.
  const isCard = ({ names }: Outline): boolean => hasCardClass && names.includes('Card');
  const card = used.find(isCard) ?? siblings.find(isCard);
  const roots = card && card !== entry ? [entry, card] : [entry];
  let compiled = await compileFrom(roots);
  const neighbours = siblings.filter(
    (other) => dirname(other.file) === dirname(entry.file) && !roots.includes(other),
  );
  const unknown = compiled.errors.filter(isUnresolved).flatMap(({ values }) => values);
  if (neighbours.some(({ names }) => names.some((name) => unknown.includes(name)))) {
    const withAll = await compileFrom([...roots, ...neighbours]);
    if (withAll.errors.length === 0) compiled = withAll;
  }

  const [firstCheck = ''] = Object.keys(assignment.checks);
  const hasGame = entry.starts !== 'if-alone' && entry.names.length > 0;
  let obstacle: Fault | undefined = hasGame ? undefined : { ...noGame(), check: firstCheck };
  const [error] = compiled.errors;
  if (error) {
    const hasOwnFile = card !== undefined && (card !== entry || obstacle !== undefined);
    if (!hasOwnFile) throw new CannotStart(await findingOfErrors(compiled, context));
    const alone = error.file === scratch.pathOf(card.file) ? compiled : await compileFrom([card]);
    if (alone.errors.length > 0) {
      throw new CannotStart(
        await findingOfErrors(alone, context, 'Card'),
        assignment.cardClass?.checks,
      );
    }
    obstacle = { ...(await findingOfErrors(compiled, context)), check: 'runs' };
    compiled = alone;
  }

  const classes = await classesIn(scratch.build);
  const hasWindows = opensWindows(classes);
  await redirectClasses(scratch.build, classes, hasWindows);
  // Java takes neither of these from the environment.
  const ownHome = scratch.home
    ? ['user.home', 'java.io.tmpdir'].map((name) => `-D${name}=${scratch.home ?? ''}`)
    : [];
  const heap = `-Xmx${heapWithin(processes.maxMegabytes)}m`;
  const run = (helper: string, className: string, showsWindow = false): Command => ({
    words: [
      ...[jdk.java, ...QUICK_START, ...SHORT_GAME, heap, ...IN_UTF_8, '-Dapple.awt.UIElement=true'],
      ...ownHome,
      ...[
        `-D${NO_WINDOW}=${String(!showsWindow)}`,
        '-cp',
        classPath,
        `${OUR_PACKAGE}.${helper}`,
        className,
      ],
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
  const started = [...packagePath, mainClass ?? firstClass].join('.');
  // The program's own classes are not on its path, or a copy would be given those.
  const server = {
    words: [
      jdk.java,
      ...QUICK_START,
      ...FOR_COPIES,
      heap,
      ...ownHome,
      '-cp',
      [helpers, ...jars].map((path) => nearby(path, context)).join(delimiter),
      `${OUR_PACKAGE}.Copies`,
    ],
    cwd,
  };
  const build = {
    jdk,
    libraries: [helpers, ...jars],
    entry: entry.file,
    mainClass: started,
    cardClass,
    server,
  };
  // Writing the trees would hold up every start, and only a mistake needs them.
  let code: Promise<ProgramCode> | undefined;
  return {
    command: run('Helper', started),
    withWindow: run('Helper', started, assignment.starter.drawing.isOwnWork),
    card: hasCardClass ? probed : undefined,
    obstacle,
    readCode: () =>
      (code ??= compileFrom(compiled.roots, 'always').then((it) => codeOf(it, context))),
    copier: (read) => new JavaCopier(read, build, context),
    hasHelper: true,
    traced:
      scratch.enclosure?.confinement.hasLoopback === false
        ? undefined
        : (command) => tracedJava(command, jdk, context),
    // Our hand-out's window, which is off in a check, now has to be hidden like any other.
    prepareForPictures: () => redirectClasses(scratch.build, classes, true),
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
