// Runs in a web worker on vscode.dev, so nothing it imports may need Node.

import type { ExtensionContext } from 'vscode';
import type { Report } from './check/report/report';
import { failure, type Result } from './core/result';
import { activateGames } from './host/activateGames';
import type { WorkerStarter } from './host/check/subject';

const startWorker: WorkerStarter = (script, job, onResult) => {
  const worker = new Worker(script.toString(true));
  worker.onmessage = ({ data }: MessageEvent<Result<Report>>) => onResult(data);
  worker.onerror = ({ message }) => onResult(failure(message));
  worker.postMessage(job);
  return () => worker.terminate();
};

export function activate(context: ExtensionContext): void {
  // The judges are loaded on first use, to keep activation short.
  activateGames(context, async (around) =>
    (await import('./host/check/checkDesk')).CheckDesk.open(
      around,
      context.extensionUri,
      startWorker,
    ),
  );
}
