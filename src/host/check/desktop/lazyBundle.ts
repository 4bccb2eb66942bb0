// A bundle of its own: it is half of the code, and compiling it would slow every activation.

import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ExtensionContext } from 'vscode';
import type { Report } from '../../../check/report/report';
import type { Result } from '../../../core/result';
import { WarmCompiler } from '../../../run/languages/java/warmCompiler';
import { ProgramRunner } from '../../running/desktop/programRunner';
import { CheckDesk, type Surroundings } from '../checkDesk';
import type { WorkerRunner } from '../subject';
import { programChecker } from './programs';
import { starter } from './start';

/** Lets the script of a web worker run in a thread of Node. */
const AS_WEB_WORKER = `
  const { parentPort, workerData: { script, data } } = require('node:worker_threads');
  globalThis.postMessage = (message) => parentPort.postMessage(message);
  require(script);
  onmessage({ data });`;

const runWorker: WorkerRunner = async ({ fsPath: script }, data, signal) => {
  const worker = new Worker(AS_WEB_WORKER, { eval: true, workerData: { script, data } });
  try {
    return (await once(worker, 'message', { signal }))[0] as Result<Report>;
  } finally {
    void worker.terminate();
  }
};

export function openDesk(context: ExtensionContext, around: Surroundings): Promise<CheckDesk> {
  const resources = join(context.extensionPath, 'dist');
  const toolbox = { resources, compiler: new WarmCompiler() };
  const programs = {
    ...programChecker(toolbox),
    ...starter(resources, context.globalState, around.sideBar),
  };
  return CheckDesk.open(around, context.extensionUri, runWorker, {
    programs,
    runner: (marker) => new ProgramRunner({ ...around, programs, toolbox, marker }),
  });
}
