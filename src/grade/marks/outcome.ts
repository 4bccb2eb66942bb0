// Takes from a report all that the sheet, the page and the feedback will ever need of it.

import { ASSIGNMENTS } from '../../assignments/assignments';
import { mistakesIn, type CheckResult, type Report } from '../../check/report/report';
import type { HandInReport } from '../handIn/checkHandIn';
import { findingsText } from './feedback';
import { earningsOf } from './points';
import type { HandInOutcome, KeptMistake } from './records';

const NO_START: Partial<Record<string, string>> = {
  crash: 'The program crashed',
  hang: 'The program stops answering',
  flood: 'The program never stops printing',
  tooMuchMemory: 'The program uses too much memory',
  tooMuchWritten: 'The program writes too much to files',
  tooManyProcesses: 'The program starts too many other programs',
  noHandOut: 'The program does not compile without a hand-out',
  badMain: 'The main method is not public and static',
};
/** The limits that lie in the teacher's machine, and not in the hand-in. */
const OF_THE_MACHINE = [
  ...['noTool', 'brokenTool', 'notStarted', 'oldCompiler', 'noLibrary', 'noHeader'],
  ...['notStartedConfined', 'noDisplay', 'noModule', 'ourFault'],
];
const MAX_OUTPUT_LINES = 14;

export function outcomeOf(report: HandInReport): HandInOutcome {
  const { verdict, unfinished, program = '', reason = '', remarks = [], warnings, checks } = report;
  const mistakes = mistakesIn(report).map((check) => mistakeOf(check, report));
  const earnings = earningsOf(report);
  const stages = report.stages.map(({ id, status }) => {
    const share = earnings.shares[id];
    const isRight = status === 'open' && share?.earned === 1;
    return [id, isRight ? 'done' : !share && status === 'not-written' ? 'open' : status] as const;
  });
  return {
    ...{ verdict, isUnfinished: unfinished, program, reason, remarks, warnings, mistakes },
    headline: report.headline.replace(/[^.?!…]$/, '$&.'),
    isProvisional: checks.some(({ finding = '' }) => OF_THE_MACHINE.includes(finding)),
    ...(report.isHeldBack && { isHeldBack: true }),
    ...(report.isGameUnseen && { isGameUnseen: true }),
    earnings,
    stages: Object.fromEntries(stages),
    feedback: findingsText(report, mistakes, ASSIGNMENTS[report.game]),
    pictures: [],
  };
}

function mistakeOf(check: CheckResult, report: Report): KeptMistake {
  const { id, title, message, explanation, finding = '' } = check;
  const stage = report.stages.find((each) => each.id === check.stage)?.title ?? '';
  const output = check.transcript?.split('\n').filter((line) => line.trim()) ?? [];
  // A compiler's first error is the one to read, and a game's last turn.
  const shown = check.played ? output.slice(-MAX_OUTPUT_LINES) : output.slice(0, MAX_OUTPUT_LINES);
  // Once it is explained, the compiler's or the exception's own words are only in the way.
  const isHeadline = id === report.lead && !report.detail;
  const plainly = isHeadline
    ? report.headline
    : finding === 'crash'
      ? 'The program crashed.'
      : message;
  return {
    kind:
      id === 'runs'
        ? (NO_START[finding] ?? 'The program does not compile')
        : `${stage}: fails "${title.replace(`${stage}: `, '')}"`,
    says: explanation ? plainly : message,
    check: { ...check, trace: undefined, replay: undefined, transcript: shown.join('\n') },
    consequences: report.checks
      .filter(({ status, follows }) => status === 'failed' && follows === id)
      .map((other) => other.title),
  };
}
