// Sums the checks up: the verdict, the stages, a headline, and what to do next.

import { itemAt } from '../../core/lists';
import { fileName, printable } from '../../core/text';
import {
  doubtAbout,
  isMistake,
  type CheckResult,
  type Report,
  type SourceLine,
  type StageResult,
} from '../report/report';
import { inWords, type Finding } from './finding';
import { Outcomes, type Judged } from './outcomes';
import { CARD_STAGE, NO_STAGE, partWith, type Stage } from './rubric';

type Counsel = Pick<Report, 'headline' | 'detail' | 'next' | 'example'>;

/** Three lines of the side bar. */
const MAX_HEADLINE_LENGTH = 110;

export function conclude(outcomes: Outcomes): Omit<Report, 'notes' | 'warnings' | 'games'> {
  const { rubric, subject, stopped, lead: { id: leadId, failure } = {} } = outcomes;
  const checks = outcomes.results();
  const stages = rubric.stages
    .filter(({ id }) => checks.some(({ stage }) => stage === id))
    .map((stage) => ({ ...stage, status: statusOf(stage, checks, subject) }));
  const lead = checks.find(({ id }) => id === leadId);
  const unfinished = lead?.cause === 'not-written';

  function goingOn({ id, stage: own }: CheckResult, found: Finding): Counsel {
    const at = stages.findIndex((each) => each.id === own);
    const stage = itemAt(stages, at);
    const { next, example, parts = [] } = stage;
    const lastDone = stages.slice(0, at).findLast(({ status }) => status === 'done');
    const begun = checks.filter(({ status }) => status === 'passed').map((check) => check.id);
    const hasBegun = parts.some((part) => part.checks.some((check) => begun.includes(check)));
    const ownNext = inWords(found).next ?? (hasBegun ? partWith(rubric, id)?.next : undefined);
    const done = stage.worksSoFar?.(begun) ?? lastDone?.done;
    const headline = done ? `Right so far: ${done}.` : headedBy(found).headline;
    return ownNext ? { headline, next: ownNext } : { headline, next, example };
  }

  function fixing({ stage, locations, explanation }: CheckResult, found: Finding): Counsel {
    const { plainly } = inWords(found);
    const words = {
      ...headedBy(found),
      ...(explanation && plainly && { headline: plainly, detail: '' }),
    };
    // What to write next is no advice for a part that has turned out to be written.
    if (words.next && !found.mayBeUnwritten) return words;
    const place = subject === 'program' ? locations?.[0] : undefined;
    const title = stages.find(({ id }) => id === stage)?.title ?? '';
    const what =
      stage === NO_STAGE ? 'what the compiler found' : `the mistake in the ${title} stage`;
    return {
      ...words,
      next: place ? whereToLook(place, stage) : `Fix ${what}, and check again.`,
    };
  }

  const unfailed = stopped?.stop
    ? headedBy(stopped.stop)
    : { headline: passInWords(checks, subject) };
  return {
    game: rubric.id,
    verdict: lead ? 'fail' : stopped ? 'unchecked' : 'pass',
    unfinished,
    ...(lead && failure ? (unfinished ? goingOn : fixing)(lead, failure) : unfailed),
    lead: leadId,
    reason: stopped?.stop && inWords(stopped.stop).message,
    stoppedAt: stopped?.id,
    stages: stages.map(({ id, title, status }) => ({ id, title, status })),
    checks,
  };
}

function whereToLook(place: SourceLine, stage: string): string {
  const line = `line ${place.line} of ${fileName(place.file)}`;
  if (place.role === 'cause') return `Fix ${line}, and check again.`;
  return `Start at ${line}. ${doubtAbout(place, stage === CARD_STAGE) ?? 'Fix the mistake, and check again.'}`;
}

function headedBy(finding: Finding): Counsel {
  const { says, more = '', message, next } = inWords(finding);
  return says.length <= MAX_HEADLINE_LENGTH
    ? { headline: says, detail: more, next }
    : { headline: printable(says, MAX_HEADLINE_LENGTH - 1), detail: message, next };
}

function passInWords(checks: readonly CheckResult[], subject: Judged): string {
  const { length } = checks.filter(({ status }) => status === 'not-reached');
  if (length === 0) return 'Every check passed.';
  const where = subject === 'transcript' ? ' on this transcript' : '';
  return `Nothing is wrong, but ${length} of ${checks.length} checks could not be tried${where}.`;
}

function statusOf(
  { id }: Stage,
  checks: readonly CheckResult[],
  subject: Judged,
): StageResult['status'] {
  const own = checks.filter(({ stage }) => stage === id);
  if (own.some(isMistake)) return 'wrong';
  if (own.some(({ cause }) => cause === 'not-written')) return 'not-written';
  const isShown = own.some((check) => check.status === 'passed' && check.id !== 'runs');
  // A search misses only rare cases, while a transcript may lack the commonest.
  const isWhole = own.every(
    ({ status, cause }) => status === 'passed' || (cause === 'by-chance' && subject === 'program'),
  );
  return isShown && isWhole ? 'done' : 'open';
}
