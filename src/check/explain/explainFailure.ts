// Explains one failure from the program's code: the crash or the hang that it is, or a slip near it.

import { listed } from '../../core/text';
import type { Finding } from '../judge/finding';
import { CAUSE_LABEL, SUSPECT_LABEL, type Evidence, type SourceLine } from '../report/report';
import type { CrashScene } from './crashes/badValues';
import { endlessLoop, explainLoop } from './crashes/endlessLoop';
import { explainCrash } from './crashes/explainCrash';
import { explainErrors } from './errors/explainErrors';
import { asExplanation, code, followedBy, placesOf, withoutRepeats } from './explanation';
import type { Slip } from './slips/slip';
import { isWritten, type ProgramCode } from './syntax/programCode';
import { placeOfSpan } from './syntax/sourceText';
import type { SyntaxNode } from './syntax/tree';
import { isSameLine } from './trace/steps';

type Explaining = Pick<Evidence, 'explanation' | 'locations'>;

/** What a crash, a hang or a file that cannot be parsed means. Anything else gets nothing. */
export function explainTrouble(
  failure: Finding,
  program: ProgramCode,
  seen: CrashScene['seen'] = new Map(),
): Explaining {
  const { trouble, locations = [] } = failure;
  const [place, ...callers] = locations;
  const source = place && program.fileNamed(place.file)?.source;
  if (trouble === 'endless') {
    const loop = endlessLoop(place, program);
    if (!loop) return {};
    const shown = placeOfSpan(loop, place?.message ?? 'It is stuck here', 'symptom');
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
  const explanation = asExplanation(
    explainCrash({ ...trouble, line, nodes: nodesAt(place, program), program, seen }),
  );
  if (!explanation) return {};
  return {
    explanation: explanation.text,
    locations: placesOf(explanation, [place, ...(explanation.also ? [] : callers)]),
  };
}

function badMain(program: ProgramCode): Explaining {
  const main = program.methodNamed('main');
  const lacking = ['public', 'static'].filter((word) => !main?.modifiers.includes(word));
  return {
    explanation: `Java starts a program by calling \`main\` from outside, before any object exists. For that, its heading lacks ${listed(lacking.map(code), 'and')}.`,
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
  { trouble, locations: [place] = [], cause }: Finding,
  program: ProgramCode,
): SyntaxNode[] {
  if (!trouble || cause === 'compile-error') return [];
  const nodes =
    trouble === 'endless'
      ? (endlessLoop(place, program)?.child('test')?.find() ?? [])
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

/** The slip that is likeliest to be behind a failure. It is no proof. */
export function slipNear(
  failure: Finding,
  slips: readonly Slip[],
  program: ProgramCode,
  about: { readonly isLead: boolean; readonly isOfCard: boolean; readonly isOfChance: boolean },
): Slip | undefined {
  const [place] = failure.locations ?? [];
  const nodes = place ? program.onLine(place) : [];
  const method = nodes.find((node) => node.is('method')) ?? nodes[0]?.within('method');
  const names = nodes.filter((node) => node.is('name')).map(({ name }) => name);
  return slips.find(({ node, mayBeMeant, spoilsChance, spoils }) => {
    if (spoilsChance && about.isOfChance) return true;
    const isInCard = node.isJava && node.within('class')?.name === 'Card';
    if (about.isOfCard) {
      return isInCard && method !== undefined && (spoils === method || method.holds(node));
    }
    if (isInCard || mayBeMeant === true || !about.isLead) return false;
    // A crash has its own explanation, so a slip has to be about one of the names on its line.
    const statement = node.within('assign', 'variable') ?? node;
    return (
      !failure.trouble ||
      statement.find().some(({ name }) => names.includes(name)) ||
      node.is('empty')
    );
  });
}

export function withSlip({ explanation, locations = [] }: Explaining, slip: Slip): Explaining {
  if (locations[0]?.role === 'cause') return { explanation, locations };
  return {
    explanation: followedBy(explanation, slip.text),
    locations: withoutRepeats([placeOfSpan(slip.node, SUSPECT_LABEL, 'symptom'), ...locations]),
  };
}

/** A cause that the crash itself has shown gives way only to a proved one elsewhere. */
export function withBlame(explained: Explaining, blamed: Explaining): Explaining {
  const [known, proved] = [explained, blamed].map(({ locations = [] }) =>
    locations.find(({ role }) => role === 'cause'),
  );
  if (known && (!proved || isSameLine(known, proved))) return explained;
  return { ...blamed, explanation: followedBy(explained.explanation, blamed.explanation) };
}
