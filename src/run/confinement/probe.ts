// Proves that a confinement works on this machine, on files and listeners that it sets up itself.

import { once } from 'node:events';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { dirname, resolve } from 'node:path';
import { lastLine } from '../../check/read/text';
import { Processes } from '../process/processes';
import { Scratch } from '../project/scratch';
import type { Confinement } from './confinement';

/** The user's own files and folders, which need not exist yet. They are never changed. */
export interface Belongings {
  /** A hand-in may neither read nor change these. */
  readonly hidden: readonly string[];
  /** It may not change these. */
  readonly guarded: readonly string[];
}

/** What a confined program could do all the same. */
export interface Gaps {
  readonly read: readonly string[];
  readonly written: readonly string[];
  readonly hasCalled: boolean;
}

const SECONDS = 60;

/** Rejects, with what was said, if no program can be started in this way. */
export async function probe(
  confinement: Confinement,
  belongings: Belongings,
  resources: string,
): Promise<Gaps> {
  const [scratch, neighbour] = [await Scratch.create({ confinement }), await Scratch.create()];
  const processes = new Processes(new AbortController().signal, { enclosure: scratch.enclosure });
  const listener = createServer((caller) => caller.destroy()).listen(0, '127.0.0.1');
  try {
    // Where loopback is down, there is nothing to call.
    const listens = await once(listener, 'listening').then(Boolean, () => false);
    const hidden = [neighbour.folder, ...belongings.hidden];
    const request = {
      hidden: hidden.map(placeOf),
      guarded: [...hidden, ...belongings.guarded, scratch.build].map(placeOf),
      listeners: listens
        ? [{ host: '127.0.0.1', port: (listener.address() as AddressInfo).port }]
        : [],
    };
    const script = await scratch.provide(resources, 'mot-probe.cjs');
    const words = [process.execPath, script, JSON.stringify(request)];
    const { child, output } = await processes.runToEnd({ words, cwd: scratch.project }, SECONDS);
    if (child.exit?.code !== 0) throw new Error(lastLine(output));
    return JSON.parse(child.out) as Gaps;
  } finally {
    listener.close();
    await processes.close();
    await Promise.all([scratch.remove(), neighbour.remove()]);
  }
}

/** What is still to be made will be no safer than the folder that it is made in. */
function placeOf(given: string): { path: string; identity: string } {
  if (!existsSync(given)) return placeOf(dirname(resolve(given)));
  const path = realpathSync(given);
  const { dev, ino } = statSync(path, { bigint: true });
  return { path, identity: `${dev} ${ino}` };
}
