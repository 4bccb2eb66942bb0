import { basename, dirname, join } from 'node:path';
import { ProgramCode } from '../../../check/explain/syntax/programCode';
import { SourceText } from '../../../check/explain/syntax/sourceText';
import { fileTree, type WrittenNode } from '../../../check/explain/syntax/tree';
import { lastLine } from '../../../check/read/text';
import { LIBRARY_PARTS } from '../../confinement/toolFolders';
import { LIMIT } from '../../findings';
import type { Command } from '../../process/child';
import { findTools } from '../../process/findTool';
import { ask, startServer } from '../../process/server';
import { CannotStart } from '../../project/cannotStart';
import type { BuildContext, Language } from '../../project/program';
import { pythonCopier } from './pythonCopier';

export const PYTHON_ENV = { PYTHONIOENCODING: 'utf-8' };

/** On Windows, python3 is often only a link to the Store. */
export const PYTHONS = process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'];

const WINDOW_LIBRARY = /\b(import\b[^#\n]*|from\s+)\b(tkinter|turtle|pygame|graphics)\b/;
const WHO_ARE_YOU = `import site, sys; assert sys.version_info >= (3, 6)
print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), *sys.path, sep="\\n")`;

export const python: Language = {
  files: /\.py$/i,
  comments: /#.*|"""[^]*?"""|'''[^]*?'''/,

  outline: ({ file, text }) => ({
    file,
    text,
    names: [
      basename(file) === '__init__.py' ? basename(dirname(file)) : basename(file).slice(0, -3),
    ],
    references: text.match(/^[ \t]*(import|from) .*/gm)?.join('\n') ?? '',
    starts: text.includes('__main__') ? 'yes' : 'if-unused',
    root: dirname(file),
  }),

  async build({ entry, used }, context) {
    const { scratch, resources, cwd } = context;
    const helper = await scratch.provide(resources, 'mot_helper.py');
    const { interpreter, packagesEnv } = await findPython(context);
    const script = scratch.pathOf(entry.file);
    const words = [interpreter, helper, script];
    const tool = async (name: string): Promise<Command> => ({
      words: [interpreter, await scratch.provide(resources, name), script],
      cwd,
      env: PYTHON_ENV,
    });
    return {
      // Python orders a set of strings by their hashes, which would differ from run to run.
      command: {
        words,
        cwd,
        env: { ...PYTHON_ENV, ...packagesEnv, PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
      },
      hasHelper: true,
      traced: async (command) => ({ ...command, words: (await tool('mot_tracer.py')).words }),
      prepareForPictures: () => scratch.provide(resources, 'mot_picture.py'),
      async readCode() {
        const sources = [...new Set([entry, ...used])].map(
          ({ file, text }) => new SourceText(file, text.replace(/\r\n?/g, '\n'), 'python'),
        );
        const parser = startServer(
          { ...(await tool('mot_tree.py')), role: 'tool' },
          context.processes,
        );
        const request = JSON.stringify(sources.map(({ text }) => text));
        const trees = await ask<WrittenNode[][]>(parser, request, 60).finally(() => parser.stop());
        return new ProgramCode(sources.map((source, at) => fileTree(source, trees[at])));
      },
      copier: (code) => pythonCopier(code, () => tool('mot_copies.py')),
      opensWindows: used.some(({ text }) => WINDOW_LIBRARY.test(text)),
      sourceRoot: cwd,
    };
  },
};

interface Installed {
  readonly interpreter: string;
  readonly packagesEnv?: NodeJS.ProcessEnv;
}

/**
 * Windows and macOS ship a `python` that only says how to install the real one, and a launcher
 * such as pyenv's is slow to start. So each is asked once where the real one is.
 */
async function findPython({ processes, scratch }: BuildContext): Promise<Installed> {
  // Not in the project's folder, from which Python could load the student's code unconfined.
  const [{ enclosure }, asking] = [scratch, { cwd: scratch.build, env: PYTHON_ENV }];
  let missing = LIMIT.noTool('Python 3.6 or later', 'Python 3');
  for (const launcher of findTools(PYTHONS)) {
    const words = [launcher, '-c', WHO_ARE_YOU];
    const { child } = await processes.runToEnd({ ...asking, words, role: 'trusted' }, 60);
    const [interpreter, prefix = '', base = '', userBase, ...path] = child.out.split(/\r?\n/);
    if (child.exit?.code !== 0 || !interpreter) continue;
    if (!enclosure) return { interpreter };

    enclosure.allow(
      [prefix, base].flatMap((home) => LIBRARY_PARTS.map((part) => join(home, part))),
    );
    if (!enclosure.confinement.hasNamespaces) {
      // Another user cannot start one that lies in root's home.
      const trial = { ...asking, words: [interpreter, '-c', ''], role: 'tool' as const };
      const { child, output } = await processes.runToEnd(trial, 60);
      missing = LIMIT.notStartedConfined(lastLine(output));
      if (child.exit?.code !== 0) continue;
    }
    if (scratch.isIsolated) return { interpreter };
    // The user's own program keeps the packages that they have installed for themselves.
    enclosure.allow(path);
    const { PYTHONPATH } = process.env;
    return { interpreter, packagesEnv: { PYTHONUSERBASE: userBase, PYTHONPATH } };
  }
  throw new CannotStart(missing);
}
