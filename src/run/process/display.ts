import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Confinement } from '../confinement/confinement';
import type { Child, Command } from './child';
import { findTool } from './findTool';

const START_TIME = 20_000;
/** Xvfb's names for the file in which it can keep its screen, and for its folder in /tmp. */
export const SCREEN_FILE = 'Xvfb_screen0';
export const X11_SOCKETS = '.X11-unix';

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);
}

interface DisplayOptions {
  readonly keepsScreen?: boolean;
  readonly confinement?: Confinement | undefined;
}

/** Starts Xvfb, where windows open unseen, and gives the environment for it. Undefined without it. */
export async function startVirtualDisplay(
  cwd: string,
  processes: { start(command: Command): Child },
  { keepsScreen, confinement }: DisplayOptions = {},
): Promise<NodeJS.ProcessEnv | undefined> {
  const xvfb = process.platform === 'linux' ? findTool(['Xvfb']) : undefined;
  if (!xvfb) return undefined;
  const key = confinement && newKey(cwd);
  const words = [
    // It picks a free display, and prints its number once it is ready.
    ...[xvfb, '-displayfd', '1', '-screen', '0', '1280x800x24', '-noreset', '-nolisten', 'tcp'],
    // An abstract socket leaves no file behind, but cannot be reached from another namespace.
    ...['-nolisten', confinement?.hasNamespaces ? 'local' : 'unix'],
    ...(keepsScreen ? ['-fbdir', '.'] : []),
    ...(key ? ['-auth', key] : []),
  ];
  const server = processes.start({ words, cwd, role: 'display' });
  while (!server.out.includes('\n') && !server.exit && (await server.stirsWithin(START_TIME)));
  if (!/^\d+\n/.test(server.out)) return undefined;
  return {
    DISPLAY: `:${server.out.trim()}`,
    WAYLAND_DISPLAY: undefined,
    ...(key && { XAUTHORITY: key }),
  };
}

/** Keeps other hand-ins off a display. It goes beside that folder, where the display cannot write. */
function newKey(folder: string): string {
  const [secret, anyHost] = [randomBytes(16), Buffer.of(0xff, 0xff)];
  const fields = [Buffer.of(), Buffer.of(), Buffer.from('MIT-MAGIC-COOKIE-1'), secret];
  const file = join(folder, '..', `key-${randomBytes(4).toString('hex')}`);
  writeFileSync(
    file,
    Buffer.concat([anyHost, ...fields.flatMap((it) => [Buffer.of(0, it.length), it])]),
  );
  return file;
}
