import type { Surroundings } from '../../check/checkDesk';
import type { Toolbox } from '../../check/desktop/programs';
import type { LineMarker } from '../../check/lineMarker';
import type { ProgramChecker } from '../../check/subject';

/** What playing and stepping need of the rest of the extension. */
export interface Outfit extends Surroundings {
  readonly programs: ProgramChecker;
  readonly toolbox: Toolbox;
  readonly marker: LineMarker;
}
