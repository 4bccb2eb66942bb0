import { existsSync } from 'node:fs';
import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { findTool } from '../../process/findTool';
import { isWithin } from '../../project/files';
import { plainCode } from '../../project/plainCode';
import type { Language } from '../../project/program';

export const javaScript: Language = {
  files: /\.[cm]?js$/i,

  outline: ({ file, text }) => ({
    file,
    text,
    names: [basename(file, extname(file)).replaceAll('-', '_')],
    references:
      text
        .match(/['"]\.\.?\/[^'"\n]*/g)
        ?.join(' ')
        .replaceAll('-', '_') ?? '',
    starts: text.includes('require.main') ? 'yes' : 'if-unused',
    root: dirname(file),
  }),

  async build({ entry, used }, { scratch, resources, cwd }) {
    // Node looks upwards for both of these, so they go above the copy.
    const [modules, manifest] = ['node_modules', 'package.json'].map((name) => {
      const found = nearest(entry.root, name);
      // Whatever lies around the folder in which hand-ins are unpacked is the teacher's.
      return found && scratch.isIsolated && isWithin(dirname(scratch.folder), dirname(found))
        ? undefined
        : found;
    });
    const above = join(scratch.folder, 'node_modules');
    const env: NodeJS.ProcessEnv = { ELECTRON_RUN_AS_NODE: '1' };
    // A confined hand-in cannot see where it was unpacked.
    if (modules && scratch.isIsolated) await cp(modules, above, { recursive: true });
    else if (modules) {
      // Not every disk takes a link. NODE_PATH then serves `require`, though not `import`.
      await symlink(modules, above, 'junction').catch(() => (env.NODE_PATH = modules));
      scratch.enclosure?.allow([modules]);
    }
    if (manifest) await writeFile(join(scratch.folder, 'package.json'), await readFile(manifest));

    const helper = await scratch.provide(resources, 'mot-helper.cjs');
    // Without Node on PATH, the editor's own program can act as one. A version manager's `node`
    // would not find its way from another home.
    const node = (scratch.home ? undefined : findTool(['node'])) ?? process.execPath;
    const words = [node, '--require', helper, scratch.pathOf(entry.file)];
    return {
      command: { words, cwd, env },
      hasHelper: true,
      readCode: () => Promise.resolve(plainCode(used, 'javascript')),
      opensWindows: false,
      sourceRoot: cwd,
    };
  },
};

export function nearest(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return join(folder, name);
  return dirname(folder) === folder ? undefined : nearest(dirname(folder), name);
}
