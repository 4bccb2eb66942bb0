// A window that is set up by commands, which costs a fraction of typing them into the palette.

import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { PATIENCE, until } from '../../scripts/lib/until';
import { Workbench } from '../../scripts/lib/workbench';
import { folderWith } from '../check/helpers';

export const REMOTE = 'test/ui/remote';
const IDS = { Mot: 'mot', 'Mystery 21': 'mystery21' };

/** The latest extension host of each window, by the path of its folder. */
const hosts = new Map();
const answers = new EventEmitter();
let calls = 0;

/** Call this before the editor starts. Only this user can reach the socket's folder. */
export function listenForHosts() {
  process.env.MOT_TEST_SOCKET = join(folderWith(), 'remote');
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    createInterface(socket).on('line', (line) => {
      const { folder, id, ...answer } = JSON.parse(line);
      if (folder === undefined) answers.emit(id, answer);
      else hosts.set(folder, socket);
    });
  });
  server.listen(process.env.MOT_TEST_SOCKET).unref();
}

export class TestWindow extends Workbench {
  constructor({ page, folder }) {
    super(page, folder);
    page.on('close', () => this.forgetHost());
  }

  get #path() {
    return this.folder.replace('tmp:', '');
  }

  /** For when the extension host is about to be replaced. */
  forgetHost() {
    hosts.delete(this.#path);
  }

  /** Calls `act(vscode, ...args)` in the window's extension host. */
  async inHost(act, ...args) {
    const socket = await until('the extension host', () => hosts.get(this.#path));
    const id = `call ${++calls}`;
    socket.write(`${JSON.stringify({ id, source: String(act), args })}\n`);
    const [{ value, error }] = await once(answers, id, { signal: AbortSignal.timeout(PATIENCE) });
    if (error) throw new Error(error);
    return value;
  }

  run(command, ...args) {
    return this.inHost(
      async (vscode, ...all) => void (await vscode.commands.executeCommand(...all)),
      command,
      ...args,
    );
  }

  /** Runs a command without waiting for its end, since it has a question or takes long. */
  begin(command) {
    return this.inHost((vscode, id) => void vscode.commands.executeCommand(id), command);
  }

  /** Replaces the folder's settings, and waits until the extension host has them. */
  async configure(settings) {
    const write = async ({ workspace, Uri }, path, text) =>
      workspace.fs.writeFile(Uri.file(path), Buffer.from(text));
    await this.inHost(write, join(this.folder, '.vscode/settings.json'), JSON.stringify(settings));
    const read = ({ workspace }, names) => names.map((it) => workspace.getConfiguration().get(it));
    await until('the settings', async () =>
      isDeepStrictEqual(await this.inHost(read, Object.keys(settings)), Object.values(settings)),
    );
  }

  /** Moves are saved just after they are drawn, and the channel is shown in its turn after that. */
  async untilSaved() {
    await this.run('mot.showTranscript');
    await this.page.locator('.part.panel').waitFor();
  }

  askForDeal(game, text) {
    return this.run(`${IDS[game]}.newGameWith`, text);
  }

  askToMove(game, location) {
    return this.run(`${IDS[game]}.moveTo${location === 'panel' ? 'Panel' : 'SideBar'}`);
  }

  /** `name` is a path in the window's folder. */
  async openFile(name) {
    const show = async ({ window, Uri }, path) =>
      void (await window.showTextDocument(Uri.file(path), { preview: false }));
    await this.inHost(show, join(this.folder, name));
    await this.page.locator(`.monaco-editor.focused[data-uri$="${encodeURI(name)}"]`).waitFor();
  }

  async askToReload() {
    const socket = await until('the extension host', () => hosts.get(this.#path));
    const source = "(vscode) => vscode.commands.executeCommand('workbench.action.reloadWindow')";
    this.forgetHost();
    socket.write(`${JSON.stringify({ id: 'reload', source, args: [] })}\n`);
  }
}
