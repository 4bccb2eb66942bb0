import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Coach } from '../games/mot/coach/coach';
import { ODDS_FILE } from '../games/mot/coach/oddsTable';

/** The build puts the table beside the bundle that this code ends up in. */
export function loadCoach(folder = __dirname): Coach {
  return new Coach(readFileSync(join(folder, ODDS_FILE)));
}
