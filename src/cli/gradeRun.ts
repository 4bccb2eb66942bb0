// What `mot grade` says of the run itself, after the summary of the class.

import { join } from 'node:path';
import { counted, lines, listed, printable } from '../core/text';
import { OUTPUTS, type MarkBook } from '../grade/marks/markBook';
import type { MarkedClass } from '../grade/marks/overview';
import { usualWorths, wholeOf, type Worth } from '../grade/marks/points';
import type { Arrival } from '../grade/whatIsNew';

export function aboutTheRun(
  marked: MarkedClass,
  arrivals: readonly Arrival[],
  book: MarkBook,
  worthsBefore: readonly Worth[],
): string {
  const { upload } = marked;
  const place = (name: string): string => join(book.folder, name);
  const edited = book.setAside.some((path) => path.startsWith(`${OUTPUTS.feedback}/`));
  const all = [
    '',
    ...whatWasChecked(marked, arrivals),
    ...pointsInUse(marked),
    ...typedBefore(marked, worthsBefore),
    `Look at the class in ${place(OUTPUTS.page)}, and type your own marks in ${place(OUTPUTS.grades)}.`,
    ...(book.earlier
      ? [`The files that you had changed were copied to ${book.earlier} first.`]
      : []),
    ...(edited
      ? [
          `Each run writes the feedback again, so type your own words in the column "comment" of ${OUTPUTS.grades}.`,
        ]
      : []),
    ...(book.restored > 0
      ? [`This run put back ${counted(book.restored, 'row')} that ${OUTPUTS.grades} had lost.`]
      : []),
    ...(book.workbook
      ? [
          `${book.workbook} was not read. If you typed marks there, save it as ${OUTPUTS.grades} and run this again.`,
        ]
      : []),
    ...(upload?.steps.length
      ? [
          '',
          `To return the marks to ${upload.site}:`,
          ...upload.steps.map((step, at) => `  ${at + 1}. ${step}`),
        ]
      : []),
  ];
  return lines(...all.map((line) => printable(line, Infinity)));
}

function whatWasChecked({ rows, unmarked }: MarkedClass, arrivals: readonly Arrival[]): string[] {
  const inState = (wanted: Arrival['state']): string[] =>
    arrivals.filter(({ state }) => state === wanted).map(({ handIn }) => handIn.student);
  const [unchanged, older] = [inState('unchanged').length, inState('older')];
  const present = new Set(arrivals.map(({ heading }) => heading.key));
  const { length: absent } = rows.filter(({ record }) => !present.has(record.key));
  const checked = inState('to-check').length - unmarked.length;
  return [
    `This run checked ${counted(checked, 'hand-in')}${unchanged > 0 ? `, and found ${unchanged} unchanged` : ''}.`,
    ...(absent > 0 ? [`It kept ${counted(absent, 'row')} that this download does not have.`] : []),
    ...(older.length > 0
      ? [
          `For ${listed(older, 'and')}, it kept a later attempt that was already marked. To mark the attempt in this download instead, use --again.`,
        ]
      : []),
    ...(unmarked.length > 0
      ? ['Run mot grade again to mark the rest. Nothing is ready to upload until then.']
      : []),
  ];
}

function pointsInUse({ assignment, worths }: MarkedClass): string[] {
  const usual = usualWorths(assignment);
  const changes = worths
    .filter(({ id, points }) => !usual.some((it) => it.id === id && it.points === points))
    .map(({ id, points }) => `${id}=${points}`);
  return changes.length > 0
    ? [`This folder is marked out of ${wholeOf(worths)}, with --points ${changes.join(',')}.`]
    : [];
}

function typedBefore({ rows, worths }: MarkedClass, worthsBefore: readonly Worth[]): string[] {
  const typed = rows.flatMap(({ marks }) => marks.stages.filter(({ isTyped }) => isTyped));
  const [then, now] = [wholeOf(worthsBefore), wholeOf(worths)];
  return [
    ...worthsBefore
      .filter(({ id, points }) => typed.some((stage) => stage.id === id && stage.outOf !== points))
      .map(
        ({ id, points }) =>
          `The points that you typed for ${id} were out of ${points}, and have not been scaled.`,
      ),
    ...(then !== now && rows.some(({ isTotalTyped }) => isTotalTyped)
      ? [`The totals that you typed have been scaled, because the assignment was out of ${then}.`]
      : []),
  ];
}
