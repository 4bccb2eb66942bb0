// Runs the functions that `test/ui/testWindow.ts` sends, each with VS Code's real API.

const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const vscode = require('vscode');

exports.activate = () => {
  const socket = connect(process.env.MOT_TEST_SOCKET);
  const send = (message) => socket.write(`${JSON.stringify(message)}\n`);
  send({ folder: vscode.workspace.workspaceFolders?.[0].uri.path ?? '' });
  createInterface(socket).on('line', async (line) => {
    const { id, source, args } = JSON.parse(line);
    try {
      send({ id, value: await new Function(`return ${source}`)()(vscode, ...args) });
    } catch (error) {
      send({ id, error: String(error) });
    }
  });
};
