// From the changes that mended a failure to the lines that the report names.

import { grouped } from '../../../core/lists';
import { CAUSE_LABEL, SUSPECT_LABEL, type Evidence, type SourceLine } from '../../report/report';
import { withoutRepeats } from '../explanation';
import type { ProgramCode } from '../syntax/programCode';
import { isSameLine } from '../trace/steps';
import { lineOfChange, type Change } from './changes';
import { questionAbout } from './question';

export interface Mending {
  readonly change: Change;
  /** Nothing is wrong with the changed copy. Otherwise only the leading failure has gone. */
  readonly isWhole: boolean;
  /** The games that the program got right go just as before. */
  readonly isFaithful: boolean;
  /** It puts a branch out of use or draws a new remark, as a change that only hides a mistake does. */
  readonly mayHide: boolean;
  /** The branches that it takes in a whole check. */
  readonly reached: ReadonlySet<number>;
}

export interface Searched {
  readonly mendings: readonly Mending[];
  /** The changes that alter the failing game, and break nothing that was right. */
  readonly bearing: readonly Change[];
  /** Those of them with which that game goes right. */
  readonly helping: readonly Change[];
}

const MAX_SUSPECTS = 3;

/** `shown` are the lines at which the failure showed. Undefined if no line stands out. */
export function blame(
  mendings: readonly Mending[],
  shown: readonly SourceLine[],
  program: ProgramCode,
): Pick<Evidence, 'explanation' | 'locations'> | undefined {
  const whole = mendings.filter(
    ({ isWhole, isFaithful, mayHide }) => isWhole && (isFaithful || !mayHide),
  );
  const proofs = whole.filter((it) => !it.mayHide && !whole.some((other) => doesMore(other, it)));
  // Almost any failure can be hidden by some change, so one that mends only a part has to be plain.
  const plain = mendings.filter(
    ({ change, isFaithful, mayHide }) => isFaithful && !mayHide && change.rank < 1.5,
  );
  const changes = ([proofs, whole].find(({ length }) => length > 0) ?? plain)
    .toSorted(
      (a, b) => Number(b.isFaithful) - Number(a.isFaithful) || a.change.rank - b.change.rank,
    )
    .map(({ change }) => change);
  const [[best], [first, ...others]] = [
    changes,
    withoutRepeats(changes.map((it) => placeOf(it, SUSPECT_LABEL))),
  ];
  if (!best || !first || (whole.length === 0 && others.length >= MAX_SUSPECTS)) return undefined;
  // Where one line can make up for another, neither is known to be the mistake.
  const isCause =
    proofs.length > 0 &&
    (others.length === 0 || (best.slip !== undefined && !best.slip.mayBeMeant));
  const lead: SourceLine = {
    ...first,
    ...(isCause && { message: CAUSE_LABEL, role: 'cause' }),
    question: best.slip ? undefined : questionAbout(program.onLine(first), isOfWholeLine(best)),
  };
  const rest = isCause ? [] : others.slice(0, MAX_SUSPECTS - 1);
  return {
    explanation: best.slip?.text,
    locations: withoutRepeats([lead, ...rest, ...shown.slice(0, 1)]),
  };
}

/** It moves a line, or takes it away. */
function isOfWholeLine({ edits }: Change): boolean {
  return edits.every(({ text }) => /^(\s*|pass|Math\.abs\(0\))$/.test(text));
}

/** With the same cards, one of them brings into use a branch that the other leaves dead. */
function doesMore(a: Mending, b: Mending): boolean {
  return (
    a.isFaithful &&
    b.isFaithful &&
    !a.mayHide &&
    a.reached.size > b.reached.size &&
    [...b.reached].every((branch) => a.reached.has(branch))
  );
}

function placeOf(change: Change, message: string): SourceLine {
  return { file: change.node.source.file, line: lineOfChange(change), message, role: 'symptom' };
}

/** For wrong cards that no move made: of the lines that bear on them, the likeliest to have stored them. */
export function lineThatMakes(bearing: readonly Change[], program: ProgramCode): SourceLine[] {
  const lines = [
    ...grouped(
      bearing.map((it) => placeOf(it, 'This line helps to make these cards')),
      ({ file, line }) => `${line} ${file}`,
    ).values(),
  ];
  const stores = (place: SourceLine | undefined): boolean =>
    !!place &&
    program
      .onLine(place)
      .some(
        (node) =>
          node.child('target')?.kind === 'index' ||
          /^(append|add|set|shuffle|swap)$/.test(node.called),
      );
  const [best] = lines.sort(
    (a, b) => Number(stores(b[0])) - Number(stores(a[0])) || b.length - a.length,
  );
  return best?.slice(0, 1) ?? [];
}

/**
 * A line that prints is seldom the mistake, and a test that led to it often is. So without proof,
 * the first is a test at which some change put the wrong move right, and at best one in a method.
 */
export function withDecidingLineFirst(
  shown: readonly SourceLine[],
  helping: readonly Change[],
  program: ProgramCode,
): SourceLine[] {
  const isHelped = (place: SourceLine): boolean =>
    helping.some((it) => isSameLine(place, placeOf(it, '')));
  const isAnswer = (place: SourceLine): boolean =>
    program.onLine(place).some((node) => node.is('return') && !node.child('value')?.is('literal'));
  const prints =
    shown[0] && program.onLine(shown[0]).some(({ called }) => called.startsWith('print'));
  const tests = shown.slice(1).filter(isHelped);
  const deciding = tests.find(isAnswer) ?? (prints ? tests[0] : undefined);
  return withoutRepeats([...(deciding ? [{ ...deciding, message: SUSPECT_LABEL }] : []), ...shown]);
}
