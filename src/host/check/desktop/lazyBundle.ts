// A bundle of its own: it is half of the code, and compiling it would slow every activation.

import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ExtensionContext } from 'vscode';
import { failure, messageOf } from '../../../core/result';
import { CheckDesk, type Surroundings } from '../checkDesk';
import type { WorkerStarter } from '../subject';
import { programChecker } from './programs';
import { starter } from './start';

/** Lets the script of a web worker run in a thread of Node. */
const AS_WEB_WORKER = `
  const { parentPort, workerData: { script, data } } = require('node:worker_threads');
  globalThis.postMessage = (message) => parentPort.postMessage(message);
  require(script);
  onmessage({ data });`;

const startWorker: WorkerStarter = ({ fsPath: script }, data, onResult) => {
  const worker = new Worker(AS_WEB_WORKER, { eval: true, workerData: { script, data } });
  worker.on('message', onResult).on('error', (error) => onResult(failure(messageOf(error))));
  return () => void worker.terminate();
};

export function openDesk(context: ExtensionContext, around: Surroundings): Promise<CheckDesk> {
  const resources = join(context.extensionPath, 'dist');
  return CheckDesk.open(around, context.extensionUri, startWorker, {
    ...programChecker(resources),
    ...starter(resources, context.globalState, around.sideBar),
  });
}
