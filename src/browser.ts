// Runs in a web worker on vscode.dev, so nothing it imports may need Node.

import { workspace, type ExtensionContext } from 'vscode';
import type { Report } from './check/report/report';
import type { Result } from './core/result';
import { activateGames } from './host/activateGames';
import type { WorkerRunner } from './host/check/subject';

const runWorker: WorkerRunner = async (script, job, signal) => {
  // VS Code starts no worker from the address of an extension that lies on a server.
  const code = new TextDecoder().decode(await workspace.fs.readFile(script));
  const address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const worker = new Worker(address);
  try {
    return await new Promise((settle, fail) => {
      worker.onmessage = ({ data }: MessageEvent<Result<Report>>) => settle(data);
      worker.onerror = ({ message }) => fail(new Error(message));
      signal.addEventListener('abort', () => fail(new Error('The check was cancelled.')));
      worker.postMessage(job);
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
};

export function activate(context: ExtensionContext): void {
  // The judges are loaded on first use, to keep activation short.
  activateGames(context, async (around) =>
    (await import('./host/check/checkDesk')).CheckDesk.open(
      around,
      context.extensionUri,
      runWorker,
    ),
  );
}
