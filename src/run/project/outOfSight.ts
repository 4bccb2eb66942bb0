// Keeps the windows of a program that we play off the user's screen, and a stranger's out of their home.

import { hasDisplay, startVirtualDisplay } from '../process/display';
import { isolatedEnv } from '../process/isolation';
import type { Bench } from './compile';
import type { Program } from './program';

/** Where there is no display to open them on unseen, the helpers keep windows off the real one. */
const HIDING_WINDOWS = { MOT_HIDES_WINDOWS: '1', SDL_VIDEODRIVER: 'dummy' };
/** A confined program cannot reach the real one, and macOS would abort it for trying. */
const NO_SCREEN = { MOT_NO_SCREEN: '1' };

export async function outOfSight(
  program: Program,
  { scratch, processes }: Pick<Bench, 'scratch' | 'processes'>,
  { keepsScreen = false } = {},
): Promise<Program> {
  const { command, card, opensWindows } = program;
  const confinement = scratch.enclosure?.confinement;
  const display =
    opensWindows === false
      ? undefined
      : await startVirtualDisplay(scratch.display, processes, { keepsScreen, confinement });
  const usesScreen = opensWindows === true && !display && !confinement && hasDisplay();
  const isolation = scratch.home ? isolatedEnv(scratch.home, usesScreen) : {};
  const env = {
    ...isolation,
    ...(display ?? { ...HIDING_WINDOWS, ...(confinement && NO_SCREEN) }),
  };
  return {
    ...program,
    command: { ...command, env: { ...env, ...command.env } },
    card: typeof card === 'object' ? { ...card, probe: { ...card.probe, env } } : card,
  };
}
