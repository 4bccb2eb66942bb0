import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { join } from 'node:path';
import { messageOf } from '../../src/core/result';
import { hasDisplay } from '../../src/run/display';
import { CACHE } from './system';

/** Downloads desktop VS Code once. Says why, and returns undefined, if it cannot be had. */
export async function downloadDesktopEditor(): Promise<string | undefined> {
  if (!hasDisplay()) {
    console.log('There is no display for desktop VS Code, so code-server takes its place.');
    return undefined;
  }
  const cachePath = join(CACHE, 'vscode');
  console.log(`Fetching desktop VS Code into ${cachePath}, unless it is there already…`);
  try {
    return await downloadAndUnzipVSCode({ cachePath });
  } catch (error) {
    console.log(`That failed (${messageOf(error)}), so code-server takes its place.`);
    return undefined;
  }
}
