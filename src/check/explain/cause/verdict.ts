// From the changes that mended a failure to the lines that the report names.

import { CAUSE_LABEL, SUSPECT_LABEL, type Evidence, type SourceLine } from '../../report/report';
import { withoutRepeats } from '../explanation';
import type { ProgramCode } from '../syntax/programCode';
import { lineOfChange, type Change } from './changes';
import { questionAbout } from './question';

export interface Mending {
  readonly change: Change;
  /** Nothing is wrong with the changed copy. Otherwise only the leading failure has gone. */
  readonly isWhole: boolean;
  /** The games that the program got right go just as before. */
  readonly isFaithful: boolean;
  /** The checker has something new to remark on, as when a change hides what it would judge. */
  readonly addsNote: boolean;
}

const MAX_SUSPECTS = 3;

/** `shown` are the lines at which the failure showed. Undefined if no line stands out. */
export function blame(
  mendings: readonly Mending[],
  shown: readonly SourceLine[],
  program: ProgramCode,
): Pick<Evidence, 'explanation' | 'locations'> | undefined {
  const proofs = mendings.filter(({ isWhole, addsNote }) => isWhole && !addsNote);
  const whole = proofs.length > 0 ? proofs : mendings.filter(({ isWhole }) => isWhole);
  // Almost any failure can be hidden by some change, so one that mends only a part has to be plain.
  const plain = mendings.filter(({ change, isFaithful }) => isFaithful && change.rank <= 1);
  const changes = (whole.length > 0 ? whole : plain)
    .toSorted(
      (a, b) => Number(b.isFaithful) - Number(a.isFaithful) || a.change.rank - b.change.rank,
    )
    .map(({ change }) => change);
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
  const isCause = proofs.length > 0 && (others.length === 0 || best.slip !== undefined);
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
