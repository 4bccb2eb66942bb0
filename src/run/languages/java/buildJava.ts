import { readdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { basename, delimiter, dirname, isAbsolute, join, sep } from 'node:path';
import type { Finding } from '../../../check/causes';
import { isNamedForGame } from '../../../check/detectGame';
import { JUDGES } from '../../../check/judges';
import { printable } from '../../../core/text';
import type { Command } from '../../child';
import { compile, nearby, requireTool, type CompileFailure } from '../../compile';
import { readSource } from '../../files';
import {
  CannotStart,
  type BuildContext,
  type Found,
  type Language,
  type Outline,
  type Program,
} from '../../program';
import { readJava, sourceRootOf, versionNeeded } from './javaSource';
import { redirectCalls } from './redirectCalls';
import { tracedJava } from './tracedJava';

const JDK = 'a Java Development Kit (JDK), version 8 or later';
const OUR_PACKAGE = 'motcheck';
// These runs are short, so a quick start matters more than a quick loop. No collector is named:
// the default one starts soonest, and a second would clash with one in JAVA_TOOL_OPTIONS.
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];
const WINDOW_CLASS = /javax\/swing\/J(Frame|Dialog|Window|OptionPane)|java\/awt\/Frame|javafx\//;
/** A mistyped `java.util` is the student's own error. */
const LIBRARY_IMPORT = /^\s*import\s+(?:static\s+)?((?!javax?\.)(?:javafx|\w+\.\w+)[\w.]*)/;

export const java: Language = {
  files: /\.java$/,

  outline({ file, text }, game) {
    const source = readJava(file, text);
    const { classes, mainClass, code } = source;
    const name = mainClass ?? classes[0] ?? '';
    // Card has a main of its own, only to show its methods at work.
    const starts = name !== 'Card' && (mainClass !== undefined || isNamedForGame(game, name));
    const root = sourceRootOf(file, source);
    return {
      file,
      text,
      names: classes,
      references: code,
      starts: starts ? (mainClass ? 'yes' : 'if-unused') : 'no',
      root,
    };
  },

  build: buildJava,
};

async function buildJava({ entry, siblings }: Found, context: BuildContext): Promise<Program> {
  const { game, scratch, resources, cwd } = context;
  await scratch.recode(/\.java$/);
  const homes = [...context.javaHomes, process.env.JAVA_HOME ?? ''].filter(isAbsolute);
  const javac = requireTool([...homes.map((home) => join(home, 'bin', 'javac')), 'javac'], JDK);
  // The java first on PATH may be older than this compiler.
  const launcher = requireTool([join(dirname(await realpath(javac)), 'java'), 'java'], JDK);

  const sourceRoot = scratch.pathOf(entry.root);
  const jars = [...scratch.originals.keys()].filter((file) => file.endsWith('.jar'));
  const classPath = [scratch.build, sourceRoot, ...jars]
    .map((path) => nearby(path, context))
    .join(delimiter);
  const { hasCardClass } = JUDGES[game];
  const ours = ['Helper', 'Hooks', ...(hasCardClass ? ['CardProbe'] : [])];
  const helpers = await Promise.all(ours.map((name) => scratch.provide(resources, `${name}.java`)));
  const compileFrom = (roots: readonly Outline[]): Promise<CompileFailure | undefined> =>
    compile(
      [
        ...[javac, ...[...QUICK_START, '-Duser.language=en'].map((flag) => `-J${flag}`)],
        // With -g an exception names the variable. Joining strings as JDK 8 does saves a quarter of each start.
        ...['-g', '-XDstringConcat=inline', '-encoding', 'UTF-8', '-nowarn', '-proc:none'],
        ...[
          '-d',
          nearby(scratch.build, context),
          '-cp',
          classPath,
          '-sourcepath',
          nearby(sourceRoot, context),
        ],
        ...[...helpers, ...roots.map(({ file }) => scratch.pathOf(file))].map((file) =>
          nearby(file, context),
        ),
      ],
      context,
    );
  // Starting from one file leaves out the broken exercises that may share its folder. But javac
  // finds a class only in a file of its name, so the whole folder gets a second chance.
  const failure = await compileFrom([entry]);
  const neighbours = siblings.filter(({ file }) => dirname(file) === dirname(entry.file));
  const mayHelp =
    /cannot (find symbol|access)/.test(failure?.message ?? '') && neighbours.length > 1;
  if (
    failure &&
    (!mayHelp || (await compileFrom([entry, ...neighbours.filter((other) => other !== entry)])))
  ) {
    throw new CannotStart((await limitBehind(failure, javac, context)) ?? failure);
  }

  const classes = await hookClasses(scratch.build);
  const run = (helper: string, className: string): Command => ({
    words: [
      ...[launcher, ...QUICK_START, '-Xmx512m', '-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8'],
      ...['-cp', classPath, `${OUR_PACKAGE}.${helper}`, className],
    ],
    cwd,
  });
  const {
    packagePath,
    mainClass,
    classes: [firstClass],
  } = readJava(entry.file, entry.text);
  const cardClass = [...classes.keys()].find((name) => /(^|\.)Card$/.test(name));
  return {
    command: run('Helper', [...packagePath, mainClass ?? firstClass].join('.')),
    cardProbe: hasCardClass && cardClass ? run('CardProbe', cardClass) : undefined,
    hasHelper: true,
    traced: (command) => tracedJava(command, javac, context),
    opensWindows: [...classes.values()].some((code) => WINDOW_CLASS.test(code.toString('latin1'))),
    sourceRoot,
  };
}

/** Gives the student's classes by their full names. */
async function hookClasses(folder: string): Promise<Map<string, Buffer>> {
  const classes = new Map<string, Buffer>();
  for (const file of (await readdir(folder, { recursive: true })).sort()) {
    if (!file.endsWith('.class') || dirname(file) === OUR_PACKAGE) continue;
    const code = redirectCalls(await readFile(join(folder, file)));
    await writeFile(join(folder, file), code);
    classes.set(file.slice(0, -'.class'.length).replaceAll(sep, '.'), code);
  }
  return classes;
}

/** The reason, if the first error comes from what this machine lacks. */
async function limitBehind(
  { locations, transcript }: CompileFailure,
  javac: string,
  { processes, cwd }: BuildContext,
): Promise<Finding | undefined> {
  const [first] = locations;
  if (!first) return undefined;
  const source = readJava(first.file, await readSource(first.file));
  const library = LIBRARY_IMPORT.exec(source.code.split('\n')[first.line - 1] ?? '')?.[1];
  if (library && first.message.includes('does not exist')) {
    const name = library.startsWith('javafx') ? 'JavaFX' : printable(library);
    const message = `The program needs ${name}, which is neither in this JDK nor in a jar of the project.`;
    return { cause: 'missing-library', message, transcript };
  }
  const needed = versionNeeded(source, first.line);
  if (needed === 8) return undefined;
  const { output } = await processes.runToEnd({ words: [javac, '-version'], cwd }, 60);
  const version = Number(/javac (?:1\.)?(\d+)/.exec(output)?.[1]);
  const message = `${printable(basename(first.file))} needs Java ${needed} or later at line ${first.line}, but the JDK that was found is ${version}.`;
  return version < needed ? { cause: 'old-compiler', message, transcript } : undefined;
}
