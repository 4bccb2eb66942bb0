import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { bundle } from './lib/bundle';
import { startCodeServer, type Server } from './lib/codeServer';
import { downloadDesktopEditor, findInstalledEditor } from './lib/desktopEditor';
import { main, ROOT, run } from './lib/system';
import { packVsix, WORKING_VSIX } from './lib/vsix';

const PROFILE = join(ROOT, '.vscode-test', 'start');
/** A browser keeps saved games per address, so the port stays the same when it can. */
const USUAL_PORT = 2121;
const FIRST_STEP = 'Press Ctrl+Shift+P (Cmd+Shift+P on a Mac) and choose "Mot: New Game".';

function openDesktop(editor: string, moreArgs: string[] = []): void {
  console.log(`Opening ${editor}. ${FIRST_STEP}`);
  const args = ['--new-window', `--extensionDevelopmentPath=${ROOT}`, ...moreArgs];
  // On Windows `code` is a .cmd file, which only a shell can start.
  if (!editor.endsWith('.cmd')) run(editor, args);
  else run([editor, ...args].map((word) => `"${word}"`).join(' '), [], { shell: true });
}

async function serve(): Promise<void> {
  packVsix(WORKING_VSIX);
  const password = randomBytes(9).toString('hex');
  const start = (port: number): Promise<Server> =>
    startCodeServer({ profile: PROFILE, extensions: [WORKING_VSIX], password, port });
  const server = await start(USUAL_PORT).catch(() => start(0));
  console.log(`\nOpen ${server.url} with the password ${password}\n${FIRST_STEP} Ctrl+C stops.`);
  process.once('SIGTERM', () => void server.stop());
  await server.ended;
}

main(async () => {
  await bundle();
  const installed = findInstalledEditor();
  const editor = installed ?? (await downloadDesktopEditor());
  // An update would undo the pinning of the download.
  if (editor) {
    openDesktop(editor, installed ? [] : [`--user-data-dir=${PROFILE}`, '--disable-updates']);
  } else await serve();
});
