// Finds the way to confine a program on this machine, or says what the user can do about it.

import { homedir } from 'node:os';
import { failure, messageOf, success, type Result } from '../../core/result';
import { listed, printable } from '../../core/text';
import { findTool } from '../process/findTool';
import { bubblewrap } from './bubblewrap';
import type { Confinement } from './confinement';
import { CLOSE_SHARED_FOLDERS, closeSharedFolders, container, SHARED_FOLDERS } from './container';
import { isRootOnLinux } from './otherUser';
import { probe, type Belongings, type Gaps } from './probe';
import { SANDBOX_EXEC, sandboxExec } from './sandboxExec';

export interface Needs extends Belongings {
  /** The `dist` folder. */
  readonly resources: string;
  /** The machine is thrown away after this check, so it may be changed. */
  readonly isGradescope?: boolean;
}

/** Why hand-ins cannot be confined here, and the shortest way forward, in whole sentences. */
export interface NoConfinement {
  readonly why: string;
  readonly cure: readonly string[];
}

type ConfinementOrNone = Confinement | NoConfinement;

const ELSEWHERE = 'Run this on Linux, or use Gradescope.';
const ON_WINDOWS = {
  why: 'Windows has no tool that confines a program.',
  cure: [
    'Set up WSL with "wsl --install", install the package bubblewrap there, and run this in WSL. You can also use Gradescope.',
  ],
};
const NO_BUBBLEWRAP = {
  why: 'Bubblewrap is not installed.',
  cure: ['Install it, for example with "sudo apt install bubblewrap".'],
};
const APPARMOR_CURE = [
  'On Ubuntu 24.04, these commands allow it:',
  '  sudo apt install apparmor-profiles',
  '  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/',
  '  sudo systemctl reload apparmor',
  'In a container, run this as root. WSL has to be version 2.',
];

export async function findConfinement(given: Needs): Promise<ConfinementOrNone> {
  const needs = { ...given, hidden: [homedir(), ...given.hidden] };
  if (process.platform === 'win32') return ON_WINDOWS;
  if (process.platform === 'darwin') return attempt(sandboxExec, SANDBOX_EXEC, needs, [ELSEWHERE]);

  const bwrap = findTool(['bwrap']);
  const cure = isRootOnLinux() ? [] : APPARMOR_CURE;
  const first = bwrap ? await attempt(bubblewrap(bwrap), 'Bubblewrap', needs, cure) : NO_BUBBLEWRAP;
  if (!('why' in first) || !isRootOnLinux()) return first;
  const second = await inContainer(needs);
  if (!('why' in second)) return second;
  const instead = [
    'If this is a container in which bubblewrap cannot work, hand-ins can run as another user instead. Do this only in a container.',
    ...[second.why, ...second.cure].map((line) => `  ${line}`),
  ];
  return { why: first.why, cure: [...first.cure, ...instead] };
}

async function inContainer(needs: Needs): Promise<ConfinementOrNone> {
  const python = findTool(['/usr/bin/python3', '/usr/local/bin/python3']);
  if (!python) return { why: 'That needs the package python3.', cure: [] };
  try {
    if (needs.isGradescope) closeSharedFolders();
  } catch {
    // The probe names those that are still open.
  }
  const guarded = [...needs.guarded, ...SHARED_FOLDERS];
  return attempt(container(python, needs.resources), 'That user', { ...needs, guarded }, []);
}

/** `cure` is for a tool that starts no program at all. */
async function attempt(
  confinement: Confinement,
  name: string,
  needs: Needs,
  cure: readonly string[],
): Promise<ConfinementOrNone> {
  const gaps: Result<Gaps> = await probe(confinement, needs, needs.resources).then(
    success,
    (error: unknown) => failure(messageOf(error)),
  );
  if (!gaps.ok) return { why: `${name} could not start a program: ${printable(gaps.error)}`, cure };
  return wordsFor(gaps.value) ?? confinement;
}

function wordsFor({ read, written, hasCalled }: Gaps): NoConfinement | undefined {
  const named = (paths: readonly string[]): string =>
    listed(
      [...new Set(paths)].map((path) => printable(path)),
      'and',
    );
  const could = [
    ...(read.length > 0 ? [`read ${named(read)}`] : []),
    ...(written.length > 0 ? [`write to ${named(written)}`] : []),
    ...(hasCalled ? ['open a connection'] : []),
  ];
  if (could.length === 0) return undefined;
  const why = `A hand-in could still ${could.join(', and could ')}.`;
  if (hasCalled) return { why, cure: [ELSEWHERE] };
  const isShared = (path: string): boolean => SHARED_FOLDERS.includes(path);
  const cure = [
    ...(read.length > 0 || !written.every(isShared)
      ? [
          'Keep the hand-ins and the marks in your home folder, and close that folder to other users with "chmod 700 ~".',
        ]
      : []),
    ...(written.some(isShared)
      ? [
          'This command stops hand-ins from writing to the shared folders:',
          `  ${CLOSE_SHARED_FOLDERS}`,
        ]
      : []),
  ];
  return { why, cure };
}
