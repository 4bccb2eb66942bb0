// From the changes that mended a failure to the lines that the report names.

import type { Evidence, SourceLine } from '../../report/report';
import { CAUSE_LABEL, withoutRepeats } from '../explanation';
import type { ProgramCode } from '../syntax/programCode';
import { lineOfChange, type Change } from './changes';
import { questionAbout } from './question';

export interface Mending {
  readonly change: Change;
  /** Nothing is wrong with the changed copy. Otherwise only the leading failure has gone. */
  readonly isWhole: boolean;
}

export const SUSPECT_LABEL = 'The mistake may be here';
const MAX_SUSPECTS = 3;

/** `shown` are the lines at which the failure showed. Undefined if no line stands out. */
export function blame(
  mendings: readonly Mending[],
  shown: readonly SourceLine[],
  program: ProgramCode,
): Pick<Evidence, 'explanation' | 'locations'> | undefined {
  const whole = mendings.filter(({ isWhole }) => isWhole);
  const changes = (whole.length > 0 ? whole : mendings)
    .map(({ change }) => change)
    .sort((a, b) => a.rank - b.rank);
  const suspects = withoutRepeats(
    changes.map((change) => ({
      file: change.node.source.file,
      line: lineOfChange(change),
      message: SUSPECT_LABEL,
      role: 'symptom',
    })),
  );
  const [[best], [first, ...others]] = [changes, suspects];
  if (!best || !first || (whole.length === 0 && others.length >= MAX_SUSPECTS)) return undefined;
  // Where one line can make up for another, neither is known to be the mistake.
  const isCause = whole.length > 0 && (others.length === 0 || best.slip !== undefined);
  const lead: SourceLine = {
    ...first,
    ...(isCause && { message: CAUSE_LABEL, role: 'cause' }),
    question: best.slip ? undefined : questionAbout(program.onLine(first)),
  };
  const rest = isCause ? [] : others.slice(0, MAX_SUSPECTS - 1);
  return {
    explanation: best.slip?.text,
    locations: withoutRepeats([lead, ...rest, ...shown.slice(0, 1)]),
  };
}
