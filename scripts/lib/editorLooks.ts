// What VS Code gives a webview to wear, read from the real one, so that a plain browser can draw
// our pages as the editor does.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createHash } from 'node:crypto';
import type { Frame } from 'playwright-core';
import { findCodeServer } from './findCodeServer';
import { CACHE, ROOT } from './system';
import { Editor } from './workbench';

const THEMES = {
  'Dark Modern': 'vscode-dark',
  'Light Modern': 'vscode-light',
  'Dark High Contrast': 'vscode-high-contrast',
  'Light High Contrast': 'vscode-high-contrast-light',
};

interface EditorLooks {
  /** The style sheet that VS Code puts before a page's own. */
  readonly defaultStyles: string;
  /** Width and height, in a window of 1366 × 768. */
  readonly sizes: Record<'sideBar' | 'panel', number[]>;
  readonly themes: Record<string, { variables: string; bodyClass: string }>;
}

/** Reading them takes a workbench, so they are kept for each editor and each version of this file. */
export async function editorLooks(): Promise<EditorLooks> {
  const hash = createHash('sha256').update(String(await findCodeServer()));
  hash.update(readFileSync(join(ROOT, 'scripts', 'lib', 'editorLooks.ts')));
  const file = join(CACHE, 'looks', `${hash.digest('hex')}.json`);
  if (!existsSync(file)) {
    const editor = await Editor.start({ frugal: true });
    const looks = await readLooks(editor).finally(() => editor.stop());
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.part`, JSON.stringify(looks));
    renameSync(`${file}.part`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8')) as EditorLooks;
}

async function readLooks(editor: Editor): Promise<EditorLooks> {
  const window = await editor.open();
  const panel = await window.deal('Mot', 'lab');
  const sideBar = await window.deal('Mystery 21', 'lab');
  const themes: EditorLooks['themes'] = {};
  for (const [name, kind] of Object.entries(THEMES).reverse()) {
    await window.setTheme(name);
    await sideBar.locator(`body[data-vscode-theme-kind="${kind}"]`).waitFor();
    themes[name] = await sideBar.evaluate(() => ({
      variables: document.documentElement.style.cssText,
      bodyClass: document.body.className,
    }));
  }
  const sizeOf = (frame: Frame): Promise<number[]> =>
    frame.evaluate(() => [innerWidth, innerHeight]);
  return {
    defaultStyles: (await sideBar.locator('#_defaultStyles').textContent()) ?? '',
    sizes: { sideBar: await sizeOf(sideBar), panel: await sizeOf(panel) },
    themes,
  };
}
