// Sums the checks up: the verdict, the stages, a headline, and what to do next.

import { fileName, printable } from '../../core/text';
import type { CheckResult, Report, StageResult } from '../report/report';
import { inWords, type Finding } from './finding';
import { Outcomes, type Findings } from './outcomes';
import { partWith, type Stage } from './rubric';

type Counsel = Pick<Report, 'headline' | 'detail' | 'next' | 'example'>;
type JudgedStage = Stage & StageResult;

/** Three lines of the side bar. */
const MAX_HEADLINE_LENGTH = 110;

export function conclude(findings: Findings): Omit<Report, 'notes' | 'warnings' | 'games'> {
  const { rubric, subject, stop } = findings;
  const outcomes = new Outcomes(findings);
  const checks = outcomes.results();
  const stages = rubric.stages
    .filter(({ id }) => checks.some(({ stage }) => stage === id))
    .map((stage) => ({ ...stage, status: statusOf(stage, checks, subject) }));
  const lead = checks.find(({ id }) => id === outcomes.lead?.id);
  const unfinished = lead?.cause === 'not-written';
  // A Card without toString makes the game unreadable, and that is not a second problem.
  const stopped = stop && !outcomes.spoiler(stop.check) ? stop : undefined;
  const unfailed = stopped ? 'unchecked' : 'pass';

  function advice(): Counsel {
    if (lead) return (unfinished ? goingOn : mending)(lead, stages, findings);
    if (!stopped) return { headline: passInWords(checks, subject) };
    return headedBy(stopped.entry);
  }
  return {
    game: rubric.id,
    verdict: lead ? 'fail' : unfailed,
    unfinished,
    ...advice(),
    lead: lead?.id,
    reason: stopped && inWords(stopped.entry).message,
    stoppedAt: stopped?.check,
    stages: stages.map(({ id, title, status }) => ({ id, title, status })),
    checks,
  };
}

function goingOn(lead: CheckResult, stages: readonly JudgedStage[], findings: Findings): Counsel {
  const { rubric, failures, passes } = findings;
  const at = stages.findIndex(({ id }) => id === lead.stage);
  const stage = stages[at];
  const lastDone = stages.slice(0, at).findLast(({ status }) => status === 'done');
  const hasBegun = stage?.parts?.some(({ checks }) => checks.some((id) => passes.has(id)));
  const failure = failures.get(lead.id);
  const ownNext =
    (failure && inWords(failure).next) ?? (hasBegun ? partWith(rubric, lead.id)?.next : undefined);
  return {
    headline: lastDone ? `Right so far: ${lastDone.done}.` : 'Right so far.',
    next: ownNext ?? stage?.next,
    example: ownNext ? undefined : stage?.example,
  };
}

function mending(lead: CheckResult, stages: readonly JudgedStage[], findings: Findings): Counsel {
  const failure = findings.failures.get(lead.id);
  if (!failure) throw new Error(`${lead.id} leads, but has not failed.`);
  const { cause, mayBeUnwritten } = failure;
  const words = headedBy(failure);
  // What to write next is no advice for a part that has turned out to be written.
  if (words.next && !mayBeUnwritten) return words;
  const title = stages.find(({ id }) => id === lead.stage)?.title ?? '';
  // An error of the compiler has to go first, whichever stage its line belongs to.
  const what = cause === 'compile-error' ? 'what the compiler found' : `the ${title} stage`;
  const place = findings.subject === 'program' ? lead.locations?.[0] : undefined;
  const start = place ? `, starting at line ${place.line} of ${fileName(place.file)}` : '';
  return { ...words, next: `Mend ${what}${start}, and check again.` };
}

function headedBy(finding: Finding): Counsel {
  const { says, more = '', message, next } = inWords(finding);
  return says.length <= MAX_HEADLINE_LENGTH
    ? { headline: says, detail: more, next }
    : { headline: printable(says, MAX_HEADLINE_LENGTH - 1), detail: message, next };
}

function passInWords(checks: readonly CheckResult[], subject: Findings['subject']): string {
  const { length } = checks.filter(({ status }) => status === 'not-reached');
  if (length === 0) return 'Every check passed.';
  const where = subject === 'transcript' ? ' on this transcript' : '';
  return `Nothing is wrong, but ${length} of ${checks.length} checks could not be tried${where}.`;
}

function statusOf(
  { id }: Stage,
  checks: readonly CheckResult[],
  subject: Findings['subject'],
): StageResult['status'] {
  const own = checks.filter(({ stage }) => stage === id);
  if (own.some(({ status, cause, follows }) => status === 'failed' && !cause && !follows)) {
    return 'wrong';
  }
  if (own.some(({ cause }) => cause === 'not-written')) return 'not-written';
  const isShown = own.some((check) => check.status === 'passed' && check.id !== 'runs');
  // A search misses only rare cases, while a transcript may lack the commonest.
  const isWhole = own.every(
    ({ status, cause }) => status === 'passed' || (cause === 'by-chance' && subject === 'program'),
  );
  return isShown && isWhole ? 'done' : 'open';
}
