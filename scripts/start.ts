import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { hasDisplay } from '../src/run/display';
import { findProgram } from '../src/run/findProgram';
import { bundle } from './lib/bundle';
import { startCodeServer, type Server } from './lib/codeServer';
import { downloadDesktopEditor } from './lib/desktopEditor';
import { main, ROOT, run } from './lib/system';
import { packVsix, WORKING_VSIX } from './lib/vsix';

const INSTALLED_EDITORS = [
  'code',
  'codium',
  '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
  '/Applications/VSCodium.app/Contents/Resources/app/bin/codium',
];
const PROFILE = join(ROOT, '.vscode-test', 'start');
/** A browser keeps saved games per address, so the port stays the same when it can. */
const USUAL_PORT = 2121;
const FIRST_STEP = 'Press F1 and choose "Mot: New Game".';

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
  const installed = hasDisplay() ? findProgram(INSTALLED_EDITORS) : undefined;
  const editor = installed ?? (await downloadDesktopEditor());
  if (editor) openDesktop(editor, installed ? [] : [`--user-data-dir=${PROFILE}`]);
  else await serve();
});
