import { basename, delimiter } from 'node:path';
import { DRAWING_CLASS } from '../../../check/explain/trace/steps';
import type { Command } from '../../process/child';
import { nearby } from '../../project/compile';
import { readSource } from '../../project/files';
import type { BuildContext } from '../../project/program';
import { OUR_PACKAGE, QUICK_START } from './flags';
import { readJava } from './javaSource';
import { ourClasses, type Jdk } from './jdkTools';

const WINDOW_LIBRARY = /\b(java\.awt|javax\.swing)\b/;
/** macOS's confinement would not know loopback by its IPv6 address. */
const ONLY_IPV4 = '-Djava.net.preferIPv4Stack=true';

/**
 * The command that runs `command` under Tracer.java, which is compiled only now so that a passing
 * check does not pay for it. It rejects for a JDK without the debug interface.
 */
export async function tracedJava(
  command: Command,
  { javac, jars }: Jdk,
  context: BuildContext,
): Promise<Command> {
  const [launcher = '', ...programWords] = command.words;
  const folder = await ourClasses(javac, ['Tracer', 'Memory', 'Wire'], context, jars);
  const classPath = [nearby(folder, context), ...jars].join(delimiter);
  const tracer = [launcher, ...QUICK_START, ONLY_IPV4, '-cp', classPath, `${OUR_PACKAGE}.Tracer`];
  const steppedOver = (await windowClasses(context)).join(',') || ',';
  return { ...command, words: [...tracer, steppedOver, ...programWords], usesLoopback: true };
}

/** Painting takes thousands of steps, so the tracer does not even enter these classes. */
async function windowClasses({ scratch }: BuildContext): Promise<string[]> {
  const names: string[] = [];
  for (const file of scratch.originals.keys()) {
    const name = basename(file, '.java');
    if (!DRAWING_CLASS.test(name)) continue;
    const { code, packagePath } = readJava(file, await readSource(scratch.safePathOf(file)));
    if (WINDOW_LIBRARY.test(code)) names.push([...packagePath, name].join('.'));
  }
  return names;
}
