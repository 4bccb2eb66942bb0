// What a process uses, with all that it has started.

import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { promisify } from 'node:util';
import { sum } from '../../core/lists';
import { windowsTool } from './findTool';

export interface Usage {
  readonly memoryBytes: number;
  readonly processes: number;
  /** Of the files that it has deleted but keeps open, which no folder shows. */
  readonly unseenBytes: number;
}

const NOTHING = { memoryBytes: 0, processes: 0, unseenBytes: 0 };

/** Windows counts the process alone. Only Linux takes `others`, and looks at its open files. */
export async function usageOf(pid: number, others: readonly number[] = []): Promise<Usage> {
  if (process.platform === 'linux') return askLinux([pid, ...others]);
  return (process.platform === 'win32' ? askWindows : askPs)(String(pid)).catch(() => NOTHING);
}

/** Linux's, without those that have ended and only wait to be collected. */
export function allProcesses(): { pid: number; uid: number; parent: number; group: number }[] {
  const pids = namesIn('/proc').filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    // The name before these is the program's own choice.
    const fields = textOf(`/proc/${pid}/stat`).split(') ').at(-1)?.split(' ') ?? [];
    const [state, parent, group, threads] = [fields[0], fields[1], fields[2], fields[17]];
    const uid = orElse(() => statSync(`/proc/${pid}`).uid, undefined);
    return uid === undefined || !state || (state === 'Z' && threads === '1')
      ? []
      : [{ pid: Number(pid), uid, parent: Number(parent), group: Number(group) }];
  });
}

export function hasGroup(id: number): boolean {
  return orElse(() => process.kill(-id, 0), false);
}

function askLinux(roots: readonly number[]): Usage {
  const [family, unseen] = [new Set(roots.map(String)), new Map<number, number>()];
  let kilobytes = 0;
  for (const pid of family) {
    // Any thread may have started a process, and the first thread may have ended.
    const threads = namesIn(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
    for (const thread of threads) {
      for (const child of textOf(`${thread}/children`).match(/\d+/g) ?? []) family.add(child);
    }
    const last = threads.at(-1);
    if (!last) continue;
    kilobytes += Number(/VmRSS:\s*(\d+)/.exec(textOf(`${last}/status`))?.[1] ?? 0);
    for (const open of namesIn(`${last}/fd`)) {
      const file = orElse(() => statSync(`${last}/fd/${open}`), undefined);
      if (file?.isFile() && file.nlink === 0) unseen.set(file.ino, file.blocks * 512);
    }
  }
  return {
    memoryBytes: kilobytes * 1024,
    processes: family.size,
    unseenBytes: sum([...unseen.values()]),
  };
}

async function askPs(group: string): Promise<Usage> {
  const { stdout } = await promisify(execFile)('/bin/ps', ['-o', 'rss=', '-g', group]);
  const kilobytes = (stdout.match(/\d+/g) ?? []).map(Number);
  return { ...NOTHING, memoryBytes: sum(kilobytes) * 1024, processes: kilobytes.length };
}

async function askWindows(pid: string): Promise<Usage> {
  const words = ['/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh'];
  const { stdout } = await promisify(execFile)(windowsTool('tasklist'), words, {
    windowsHide: true,
  });
  // The last column is in kilobytes, with the thousands marked as the user's language does.
  const kilobytes = Number(/"([^"]*)"\s*$/.exec(stdout)?.[1]?.replace(/\D/g, '') ?? 0);
  return { ...NOTHING, memoryBytes: kilobytes * 1024, processes: 1 };
}

const textOf = (file: string): string => orElse(() => readFileSync(file, 'latin1'), '');
const namesIn = (folder: string): string[] => orElse(() => readdirSync(folder), []);

/** A process may end while it is being looked at. */
function orElse<Value>(look: () => Value, otherwise: Value): Value {
  try {
    return look();
  } catch {
    return otherwise;
  }
}
