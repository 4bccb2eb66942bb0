import { basename, dirname, extname, join } from 'node:path';
import type { ProgramCode } from '../../../check/explain/syntax/programCode';
import type { Frame } from '../../../check/read/crash';
import { findTool } from '../../process/findTool';
import { CannotStart } from '../../project/cannotStart';
import { compile, nearby, requireTool } from '../../project/compile';
import { plainCode } from '../../project/plainCode';
import type { BuildContext, Language, Outline } from '../../project/program';
import { findingOfOutput, LINK_ERROR } from './cErrors';

const HEADER = /\.(h|hh|hpp)$/i;
const MAIN = /^[ \t]*((int|void|auto)\s+)?main\s*\(/m;
/** Visual Studio insists on these. The sizes that they also take are ignored. */
const MICROSOFT_NAMES = ['scanf', 'sscanf', 'printf'].map((name) => `-D${name}_s=${name}`);
const NO_SRAND =
  'The program never calls srand, so outside the checker it deals the same cards every time.';

// A standard is stated, since Apple's Clang defaults to an old one. The second is for newer source.
export const c = compiled(/\.(c|h)$/i, ['gcc', 'clang', 'cc'], ['gnu11', 'gnu2x'], 'c');
export const cPlusPlus = compiled(
  /\.(cpp|cc|cxx|h|hh|hpp)$/i,
  ['g++', 'clang++', 'c++'],
  ['gnu++17', 'gnu++2a'],
  'cpp',
);

function compiled(
  files: RegExp,
  compilers: string[],
  standards: string[],
  extension: string,
): Language {
  return {
    files,

    outline: ({ file, text }) => ({
      file,
      text,
      // A header brings in the source file of its name.
      names: [
        basename(file, extname(file)).replaceAll('-', '_') + (MAIN.test(text) ? '$main' : ''),
      ],
      references:
        text
          .match(/#\s*include\s*".*"/g)
          ?.join(' ')
          .replaceAll('-', '_') ?? '',
      starts: !HEADER.test(file) && MAIN.test(text) ? 'yes' : 'no',
      root: dirname(file),
    }),

    async build({ entry, used, siblings }, context) {
      const { scratch, resources, cwd } = context;
      const compiler = requireTool(compilers, 'a compiler, such as GCC or Clang');
      const program = join(scratch.build, 'program.exe');
      const helper = await scratch.provide(resources, 'mot_helper.c', `mot_helper.${extension}`);
      await scratch.recode(files);
      const headers = [...scratch.originals.keys()].filter((file) => HEADER.test(file));
      const attempt = (
        sources: readonly Outline[],
        standard = standards[0],
      ): Promise<string | undefined> =>
        compile(
          [
            ...[
              compiler,
              `-std=${standard ?? ''}`,
              '-w',
              '-g',
              '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
              ...(process.platform === 'win32' ? [] : MICROSOFT_NAMES),
            ],
            ...[...new Set(headers.map(dirname))].flatMap((folder) => [
              '-iquote',
              nearby(folder, context),
            ]),
            ...[...sources.map(({ file }) => scratch.pathOf(file)), helper].map((file) =>
              nearby(file, context),
            ),
            ...['-o', nearby(program, context), '-lm'],
            // Fixed addresses can be turned into lines.
            ...(process.platform === 'linux' ? ['-no-pie', '-pthread'] : []),
          ],
          context,
        );

      const isPart = ({ file, starts }: Outline): boolean =>
        starts === 'no' &&
        !HEADER.test(file) &&
        !used.some(({ text }) => text.includes(`${basename(file)}"`));
      // Other exercises may share its folder, so the rest of that comes in only if something is missing.
      let sources = [entry, ...used.filter(isPart)];
      let failure = await attempt(sources);
      if (LINK_ERROR.test(failure ?? '') && siblings.some(isPart)) {
        sources = [...new Set([...sources, ...siblings.filter(isPart)])];
        failure = await attempt(sources);
      }
      const readCode = (): ProgramCode => plainCode([...new Set([...used, ...siblings])], 'c');
      if (
        failure !== undefined &&
        (LINK_ERROR.test(failure) || (await attempt(sources, standards[1])) !== undefined)
      ) {
        throw new CannotStart(findingOfOutput(failure, compiler, readCode(), context));
      }
      const text = sources.map((source) => source.text).join('\n');
      return {
        command: { words: [program], cwd },
        hasHelper: true,
        opensWindows: false,
        sourceRoot: cwd,
        readCode: () => Promise.resolve(readCode()),
        sourceOf: lineFinder(program, context),
        notes: /\brand\s*\(/.test(text) && !text.includes('srand') ? [NO_SRAND] : [],
      };
    },
  };
}

/** The helper gives addresses in place of lines. */
function lineFinder(
  program: string,
  { processes, cwd }: BuildContext,
): (frames: readonly Frame[]) => Promise<Frame[]> {
  const addr2line = process.platform === 'linux' ? findTool(['addr2line']) : undefined;
  return async (frames) => {
    if (!addr2line || frames.length === 0) return [];
    const words = [addr2line, '-e', program, ...frames.map(({ line }) => line.toString(16))];
    const { output } = await processes.runToEnd({ words, cwd, role: 'tool' }, 30);
    return output.split('\n').map((place) => {
      const [, file = '', line] = /^(.*):(\d+)/.exec(place) ?? [];
      return { file, line: Number(line) };
    });
  };
}
