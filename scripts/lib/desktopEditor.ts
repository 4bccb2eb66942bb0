import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { join } from 'node:path';
import { messageOf } from '../../src/core/result';
import { hasDisplay } from '../../src/run/process/display';
import { VSCODE_VERSION } from './editorVersion';
import { CACHE, findEditorProgram } from './system';

const INSTALLED_EDITORS = [
  'code',
  'codium',
  '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
  '/Applications/VSCodium.app/Contents/Resources/app/bin/codium',
];

/**
 * Why a desktop editor is of no use here, if it is not. In the terminal of a remote window, `code`
 * only passes a few options on to that window, and --extensionDevelopmentPath is not one of them.
 */
function whyNoDesktop(): string | undefined {
  if (process.env.VSCODE_IPC_HOOK_CLI) {
    return 'Desktop VS Code cannot be started from a remote terminal';
  }
  return hasDisplay() ? undefined : 'There is no display for desktop VS Code';
}

export function findInstalledEditor(): string | undefined {
  return whyNoDesktop() ? undefined : findEditorProgram(INSTALLED_EDITORS);
}

/** Downloads desktop VS Code once. Says why, and returns undefined, if it cannot be had. */
export async function downloadDesktopEditor(): Promise<string | undefined> {
  const obstacle = whyNoDesktop();
  if (obstacle) {
    console.log(`${obstacle}, so code-server takes its place.`);
    return undefined;
  }
  const cachePath = join(CACHE, 'vscode');
  console.log(
    `Fetching desktop VS Code ${VSCODE_VERSION} into ${cachePath}, unless it is there already…`,
  );
  try {
    return await downloadAndUnzipVSCode({ cachePath, version: VSCODE_VERSION });
  } catch (error) {
    console.log(`That failed (${messageOf(error)}), so code-server takes its place.`);
    return undefined;
  }
}
