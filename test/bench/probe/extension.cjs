// Measures from inside the extension host, on requests that the benchmark sends to a local socket.
const { createServer } = require('node:net');
const { join } = require('node:path');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { setTimeout: pause } = require('node:timers/promises');
const vscode = require('vscode');

require('node:v8').setFlagsFromString('--expose-gc');
const collectGarbage = require('node:vm').runInNewContext('gc');

let timers = 0;
for (const name of ['setTimeout', 'setInterval', 'setImmediate']) {
  const original = globalThis[name];
  globalThis[name] = Object.assign((...args) => {
    if (new Error().stack.includes('mot-games.mot-games')) timers++;
    return original(...args);
  }, original);
}

const delays = monitorEventLoopDelay({ resolution: 1 });

const REQUESTS = {
  timers: () => timers,
  // A pause is the gap between two samples, so one must be taken on each side of the work.
  async watchPauses() {
    delays.reset();
    delays.enable();
    await pause(20);
  },
  async longestPause() {
    await pause(20);
    delays.disable();
    return delays.max / 1e6;
  },
  memory() {
    collectGarbage();
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  },
  async time(command, file) {
    const start = performance.now();
    await vscode.commands.executeCommand(command, ...(file ? [vscode.Uri.file(file)] : []));
    return performance.now() - start;
  },
};

exports.activate = () => {
  vscode.commands.registerCommand('probe.serve', () => {
    const server = createServer((socket) =>
      socket.once('data', async (data) => {
        const [name, ...words] = String(data).split(' ');
        socket.end(String(await REQUESTS[name](...words)));
      }),
    );
    server.listen(
      join(vscode.workspace.workspaceFolders[0].uri.fsPath, '..', `${vscode.workspace.name}.sock`),
    );
  });
};
