// What a JavaScript program needs besides its sources: its package.json, and the packages that it loads.

import { readdir } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import * as v from 'valibot';
import { javaScript, nearest } from '../../run/languages/javascript/buildJavaScript';
import { readSource } from '../../run/project/files';

const LOADS = /(?:\brequire\s*\(|\bfrom|\bimport\s*\(?)\s*['"]((?:@[\w.-]+\/)?\w[\w.-]*)/g;
const Manifest = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.object({ dependencies: v.record(v.string(), v.string()) })),
  { dependencies: {} },
);

/** Each file, by its path in the zip. Node also finds these above the project, and a zip has no above. */
export async function packagesFor(
  sources: readonly string[],
  project: string,
): Promise<Map<string, string>> {
  const scripts = sources.filter((file) => javaScript.files.test(file));
  const manifest = scripts.length > 0 && nearest(project, 'package.json');
  const files = new Map(manifest ? [['package.json', manifest]] : []);
  const modules = nearest(project, 'node_modules');
  if (!modules) return files;
  const code = (await Promise.all(scripts.map(readSource))).join('\n');
  const names = new Set([...code.matchAll(LOADS)].map(([, name = '']) => name));
  for (const name of names) {
    const options = { recursive: true, withFileTypes: true } as const;
    // One of Node's own has no folder.
    for (const entry of await readdir(join(modules, name), options).catch(() => [])) {
      if (!entry.isFile()) continue;
      const file = join(entry.parentPath, entry.name);
      files.set(relative(dirname(modules), file), file);
      if (entry.name !== 'package.json') continue;
      const { dependencies } = v.parse(Manifest, await readSource(file));
      for (const other of Object.keys(dependencies)) names.add(other);
    }
  }
  return files;
}
