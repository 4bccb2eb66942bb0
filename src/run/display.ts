import { Child } from './child';
import { findProgram } from './findProgram';

const START_TIME = 20_000;

export interface VirtualDisplay {
  readonly env: NodeJS.ProcessEnv;
  stop(): Promise<void>;
}

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);
}

/** Starts Xvfb, where a program's windows open unseen. Undefined if it is missing or fails. */
export async function startVirtualDisplay(
  cwd: string,
  signal: AbortSignal,
): Promise<VirtualDisplay | undefined> {
  const xvfb = process.platform === 'linux' ? findProgram(['Xvfb']) : undefined;
  if (!xvfb) return undefined;
  // It picks a free display, and prints its number once it is ready. It leaves no file behind.
  const flags = ['-displayfd', '1', '-screen', '0', '1280x800x24', '-noreset'];
  const server = new Child(
    { words: [xvfb, ...flags, '-nolisten', 'tcp', '-nolisten', 'unix'], cwd },
    signal,
  );
  while (!server.out.includes('\n') && !server.ending && (await server.stirsWithin(START_TIME)));
  if (/^\d+\n/.test(server.out)) {
    return {
      env: { DISPLAY: `:${server.out.trim()}`, WAYLAND_DISPLAY: undefined },
      stop: () => server.stop(),
    };
  }
  await server.stop();
  return undefined;
}
