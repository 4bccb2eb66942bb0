import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { basename, delimiter, dirname, join } from 'node:path';
import { DRAWING_CLASS } from '../../../check/explain/steps';
import type { Command } from '../../process/child';
import { compile, nearby } from '../../project/compile';
import { readSource } from '../../project/files';
import type { BuildContext } from '../../project/program';
import { JAVAC_FLAGS, QUICK_START } from './flags';
import { readJava } from './javaSource';
import { cacheFor, keep, restore } from './jdkTools';

const CLASSES = ['Tracer', 'Memory'];
const WINDOW_LIBRARY = /\b(java\.awt|javax\.swing)\b/;

/**
 * The command that runs `command` under Tracer.java, which is compiled only now so that a passing
 * check does not pay for it. Undefined for a JDK without the debug interface.
 */
export async function tracedJava(
  command: Command,
  javac: string,
  context: BuildContext,
): Promise<Command | undefined> {
  const { scratch, resources } = context;
  const [launcher = '', ...programWords] = command.words;
  const folder = join(scratch.build, 'mot-tracer');
  await mkdir(folder, { recursive: true });
  const realJavac = await realpath(javac);
  // JDK 8 keeps the debug interface in a jar of its own.
  const tools = join(dirname(realJavac), '..', 'lib', 'tools.jar');
  const classPath = [nearby(folder, context), ...(existsSync(tools) ? [tools] : [])].join(
    delimiter,
  );
  const sources = await Promise.all(
    CLASSES.map((name) => scratch.provide(resources, `${name}.java`)),
  );
  const cache = await cacheFor(realJavac, sources);
  await restore(cache, folder);
  if (!CLASSES.every((name) => existsSync(join(folder, 'motcheck', `${name}.class`)))) {
    const failure = await compile(
      [
        ...[javac, ...JAVAC_FLAGS, '-d', nearby(folder, context), '-cp', classPath],
        ...sources.map((file) => nearby(file, context)),
      ],
      context,
    );
    if (failure) return undefined;
    await keep(folder, cache);
  }
  const tracer = [launcher, ...QUICK_START, '-cp', classPath, 'motcheck.Tracer'];
  const steppedOver = (await windowClasses(context)).join(',') || ',';
  return { ...command, words: [...tracer, steppedOver, ...programWords] };
}

/** Painting takes thousands of steps, so the tracer does not even enter these classes. */
async function windowClasses({ scratch }: BuildContext): Promise<string[]> {
  const names: string[] = [];
  for (const file of scratch.originals.keys()) {
    const name = basename(file, '.java');
    if (!DRAWING_CLASS.test(name)) continue;
    const { code, packagePath } = readJava(file, await readSource(file));
    if (WINDOW_LIBRARY.test(code)) names.push([...packagePath, name].join('.'));
  }
  return names;
}
