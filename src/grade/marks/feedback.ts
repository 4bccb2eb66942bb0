// What a student reads about a hand-in: its points, what works, and then each mistake once.

import type { Assignment } from '../../check/assignment';
import type { Report } from '../../check/report/report';
import { mistakeInWords, notesOf } from '../../check/report/reportText';
import { capitalised, counted, lines, listed, printable } from '../../core/text';
import { USUAL_SEED } from '../../run/checkProgram';
import type { HandInReport } from '../handIn/checkHandIn';
import { scaled, type Marks } from './points';
import type { KeptMistake } from './records';

/** The points, and what the teacher has made of them. */
export interface Marking {
  readonly marks: Marks;
  /** The whole assignment's points. */
  readonly whole: number;
  /** Undefined while anything is left by hand. */
  readonly mark: number | undefined;
  readonly adjust?: number | undefined;
  readonly comment?: string;
  /** The teacher gave a total, to which the stages need not add up. */
  readonly isTotalTyped?: boolean;
  /** What the assignment is worth on the course site. */
  readonly siteOutOf?: number | undefined;
}

const TITLE_WIDTH = 10;

/** `findings` is from `findingsText`. */
export function feedbackOf(heading: string, marking: Marking, findings: string): string {
  const { comment = '' } = marking;
  const words = comment.split(/\r\n?|\n/).map((line) => printable(line, Infinity));
  return [
    lines(heading),
    markingText(marking),
    ...(comment ? [paragraph('From your teacher:', words)] : []),
    findings,
  ].join('\n');
}

function markingText(marking: Marking): string {
  const { marks, whole, mark, adjust = 0, isTotalTyped, siteOutOf } = marking;
  const onSite =
    mark !== undefined && siteOutOf && siteOutOf !== whole
      ? `, which the course site shows as ${scaled(mark, whole, siteOutOf)} of ${siteOutOf}`
      : '';
  const final = mark === undefined ? [] : [`Your mark is ${mark} of ${whole}${onSite}.`];
  if (isTotalTyped) return lines(...final);
  const verb = adjust < 0 ? 'took off' : 'added';
  const reasons = [
    ...(marks.outOf === whole || mark === undefined
      ? []
      : [
          `Only Java programs have a Card stage, so your points are scaled from ${marks.outOf} to ${whole}.`,
        ]),
    ...(adjust === 0 ? [] : [`Your teacher ${verb} ${counted(Math.abs(adjust), 'point')}.`]),
  ];
  return pointsText(marks) + (reasons.length > 0 || onSite ? lines(...reasons, ...final) : '');
}

export function pointsText({ points, byHand, outOf, stages }: Marks): string {
  const rest = byHand > 0 ? ` so far. Another ${byHand} will be marked by hand` : '';
  const width = Math.max(TITLE_WIDTH, ...stages.map(({ title }) => title.length + 1));
  return lines(
    points === undefined
      ? `Points: all ${outOf} will be marked by hand.`
      : `Points: ${points} of ${outOf}${rest}.`,
    ...stages
      .filter(({ outOf: most }) => most > 0)
      .map(({ title, points: earned, byHand: open, outOf: most, isTyped }) => {
        const part = earned !== undefined && open > 0 ? `, and ${open} to be marked by hand` : '';
        const source = isTyped ? ', from your teacher' : part;
        return `  ${title.padEnd(width)}${earned ?? 'by hand, out'} of ${most}${source}`;
      }),
  );
}

export function findingsText(
  report: HandInReport,
  mistakes: readonly KeptMistake[],
  assignment: Assignment,
): string {
  const { verdict, reason, program, repeatable } = report;
  const parts = [
    paragraph(
      'What works:',
      verdict === 'pass' ? [report.headline] : whatWorks(report, assignment),
    ),
    ...mistakes.map((mistake, at) =>
      paragraph(
        mistakes.length > 1 ? `Mistake ${at + 1} of ${mistakes.length}:` : 'The mistake:',
        mistakeText(mistake, assignment),
      ),
    ),
    paragraph('What is left to write:', report.isGameUnseen ? [] : leftToWrite(report, assignment)),
    paragraph('Why the checker could not finish:', reason ? [reason] : []),
    lines(...notesOf(report).map((note) => printable(note, Infinity))),
    lines(
      ...(program === undefined ? [] : [`The checker started ${printable(program)}.`]),
      ...(repeatable && verdict !== 'pass' ? [howToRepeat(report)] : []),
    ),
  ];
  return parts.filter((part) => part !== '').join('\n');
}

function whatWorks({ stages, checks }: Report, assignment: Assignment): string[] {
  return assignment.stages.flatMap(({ id, title, done }) => {
    if (stages.some((stage) => stage.id === id && stage.status === 'done')) {
      return [`${capitalised(done)}.`];
    }
    const own = checks.filter((check) => check.stage === id && check.id !== 'runs');
    const passed = own.filter(({ status }) => status === 'passed');
    if (passed.every((check) => assignment.checks[check.id]?.provesNothing)) return [];
    const judged = own.filter(
      ({ status, cause }) => status !== 'not-reached' || cause === 'not-written',
    );
    const tried = judged.length < own.length ? ' that could be tried' : '';
    const which = `${passed.length} of the ${counted(judged.length, 'check')}${tried}`;
    return [`The ${title} stage passes ${which}.`];
  });
}

function mistakeText({ says, check, consequences }: KeptMistake, { table }: Assignment): string[] {
  const { cardsActual, locations, played, transcript } = check;
  const output = played && !cardsActual && !locations?.length ? transcript?.split('\n') : undefined;
  const others = listed(
    consequences.map((title) => `"${title}"`),
    'and',
  );
  const fail = consequences.length > 1 ? `checks ${others} fail` : `check ${others} fails`;
  return [
    says,
    ...mistakeInWords(check, table),
    ...(output ? ['The game ended like this:', ...output.map((line) => `  ${line}`)] : []),
    ...(others ? [`The ${fail} too, probably for the same reason.`] : []),
  ].map((line) => printable(line, 600));
}

function leftToWrite({ stages, unfinished, next }: Report, assignment: Assignment): string[] {
  const titles = stages.filter(({ status }) => status === 'not-written').map(({ title }) => title);
  if (titles.length === 0) return [];
  const are = titles.length > 1 ? 'stages are' : 'stage is';
  const first = assignment.stages.find(({ title }) => title === titles[0]);
  const step = (unfinished ? next : first?.next) ?? '';
  return [
    `The ${listed(titles, 'and')} ${are} not written yet, or only partly written.`,
    printable(step, 600),
  ];
}

function howToRepeat({ game, seed = USUAL_SEED }: Report): string {
  return seed === USUAL_SEED
    ? `To repeat this check, use Check My Program or "mot check ${game}".`
    : `To repeat this check, use "mot check ${game}" with --seed "${printable(seed, Infinity)}".`;
}

function paragraph(heading: string, body: readonly string[]): string {
  const indented = body.map((line) => `  ${printable(line, Infinity)}`.trimEnd());
  return body.length > 0 ? lines(heading, ...indented) : '';
}
