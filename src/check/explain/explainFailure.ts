// Explains one failure from the program's code: the crash or the hang that it is, or a slip near it.

import { listed } from '../../core/text';
import type { Finding } from '../judge/finding';
import { CAUSE_LABEL, SUSPECT_LABEL, type Evidence, type SourceLine } from '../report/report';
import { blame, lineThatMakes, withDecidingLineFirst, type Searched } from './cause/verdict';
import type { CrashScene } from './crashes/badValues';
import { endlessLoop, explainLoop } from './crashes/endlessLoop';
import { explainCrash } from './crashes/explainCrash';
import { explainErrors } from './errors/explainErrors';
import { code, followedBy, placesOf, withoutRepeats } from './explanation';
import type { Slip } from './slips/slip';
import { isWritten, type ProgramCode } from './syntax/programCode';
import { placeOfSpan } from './syntax/sourceText';
import type { SyntaxNode } from './syntax/tree';
import { isSameLine } from './trace/steps';

type Explaining = Pick<Evidence, 'explanation' | 'locations'>;

/** What is known of a failure besides the code. Only the slip is known before it is played again. */
export interface Learnt {
  readonly slip?: Slip | undefined;
  readonly seen?: CrashScene['seen'] | undefined;
  readonly searched?: Searched | undefined;
}

/** A proved cause outweighs a slip, and a slip outweighs the line at which a failure showed. */
export function explainFully(
  failure: Finding,
  program: ProgramCode,
  { slip, seen, searched }: Learnt,
): Explaining {
  const { locations = [], cardsBefore, cause, trouble } = failure;
  const explained = { locations: failure.locations, ...explainTrouble(failure, program, seen) };
  const blamed = searched && blame(searched.mendings, explained.locations ?? [], program);
  if (blamed) return withBlame(explained, blamed);
  if (slip) return withSlip(explained, slip);
  if (!searched || trouble) return explained;
  // A move has its trace, and where that names no line, a line is likely to be missing.
  const isOfDeal = locations.length === 0 && !cardsBefore && cause === 'broken-rule';
  const guessed = isOfDeal
    ? lineThatMakes(searched.bearing, program)
    : withDecidingLineFirst(locations, searched.helping, program);
  return guessed.length > 0 ? { locations: guessed } : {};
}

/** What a crash, a hang or a file that cannot be parsed means. Anything else gets nothing. */
function explainTrouble(
  failure: Finding,
  program: ProgramCode,
  seen: CrashScene['seen'] = new Map(),
): Explaining {
  const { trouble, locations = [] } = failure;
  const [place, ...callers] = locations;
  const source = place && program.fileNamed(place.file)?.source;
  if (trouble === 'endless') {
    const loop = endlessLoop(place, program, failure.id === 'flood');
    if (!loop) return {};
    const shown = placeOfSpan(loop, place?.message ?? 'The program is stuck here', 'symptom');
    return { explanation: explainLoop(loop, { program, seen }).text, locations: [shown] };
  }
  if (failure.id === 'badMain') return badMain(program);
  if (!trouble || !place || !source) return {};
  const line = source.spanOf(place.line);
  if (failure.cause === 'compile-error') {
    return explainErrors(
      [{ ...line, message: trouble.what, code: '', values: [], isSyntax: true }],
      program,
    );
  }
  const explanation = explainCrash({
    ...trouble,
    printed: failure.transcript?.slice(-1000) ?? '',
    line,
    nodes: nodesAt(place, program),
    program,
    seen,
  });
  if (!explanation) return {};
  return {
    explanation: explanation.text,
    locations: placesOf(explanation, [
      place,
      ...((explanation.also ?? explanation.suspect) ? [] : callers),
    ]),
  };
}

function badMain(program: ProgramCode): Explaining {
  const main = program.methodNamed('main');
  const lacking = ['public', 'static'].filter((word) => !main?.modifiers.includes(word));
  return {
    explanation: `Java starts a program by calling \`main\` from outside its class, before any object exists. It cannot do that here, because the heading lacks ${listed(lacking.map(code), 'and')}.`,
    locations: main && [placeOfSpan(main, CAUSE_LABEL, 'cause')],
  };
}

/** A statement may go on over several lines. */
function nodesAt(place: SourceLine, program: ProgramCode): SyntaxNode[] {
  const nodes = program
    .onLine(place)
    .filter((node) => !node.is('file', 'class', 'method', 'block'));
  const isSimple = (node: SyntaxNode): boolean =>
    node.is('statement', 'assign', 'return', 'variable') || node.role === 'test';
  const whole = nodes.flatMap((node) => {
    let top: SyntaxNode | undefined = node;
    while (top && !isSimple(top)) top = top.parent;
    return top?.find() ?? [node];
  });
  return [...new Set(whole)];
}

/** The parts of the code whose values would tell more of a crash or a hang. */
export function worthWatching(
  { id, trouble, locations: [place] = [], cause }: Finding,
  program: ProgramCode,
): SyntaxNode[] {
  if (!trouble || cause === 'compile-error') return [];
  const nodes =
    trouble === 'endless'
      ? (endlessLoop(place, program, id === 'flood')
          ?.child('test')
          ?.find() ?? [])
      : place
        ? nodesAt(place, program)
        : [];
  const hasValue = (node: SyntaxNode | undefined): boolean => {
    if (!node?.isJava) {
      return node?.kind !== 'slice' && !node?.within('template')?.find('template')[1];
    }
    if (node.is('name')) return program.declarationOf(node) !== undefined;
    return node.is('member')
      ? node.text.startsWith('this.') || hasValue(node.child('value'))
      : true;
  };
  return nodes.filter(
    (node) =>
      node.is('name', 'member', 'index', 'call', 'binary') &&
      hasValue(node) &&
      !isWritten(node) &&
      (!node.isJava ||
        (node.role !== 'callee' &&
          node.parent?.kind !== 'statement' &&
          !/^(void|char|double|long|float|byte|short)$/.test(node.type))),
  );
}

function withSlip({ explanation, locations = [] }: Explaining, slip: Slip): Explaining {
  if (locations[0]?.role === 'cause') return { explanation, locations };
  return {
    explanation: followedBy(explanation, slip.text),
    locations: withoutRepeats([placeOfSpan(slip.node, SUSPECT_LABEL, 'symptom'), ...locations]),
  };
}

/** A cause that the crash itself has shown gives way only to a proved one elsewhere. */
function withBlame(explained: Explaining, blamed: Explaining): Explaining {
  const [known, proved] = [explained, blamed].map(({ locations = [] }) =>
    locations.find(({ role }) => role === 'cause'),
  );
  if (known && (!proved || isSameLine(known, proved))) return explained;
  const [first, ...rest] = blamed.locations ?? [];
  // A crash that is explained on its own line needs no question as well.
  if (first && explained.explanation && isSameLine(first, explained.locations?.[0])) {
    blamed = { ...blamed, locations: [{ ...first, question: undefined }, ...rest] };
  }
  return { ...blamed, explanation: followedBy(explained.explanation, blamed.explanation) };
}
