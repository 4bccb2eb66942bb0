// Which site the marks go back to, and the steps that take them there.

import { grouped } from '../../core/lists';
import { counted, printable } from '../../core/text';
import type { StudentRow } from '../marks/studentRow';
import {
  WITH_EXPORT,
  type Gradebook,
  type SiteColumn,
  type SiteId,
  type WantedColumn,
} from './site';
import { SITES } from './sites';

/** Where the marks are to go. */
export interface Destination {
  readonly siteId: SiteId;
  /** Undefined where the site needs an export, and none was given. */
  readonly gradebook: Gradebook | undefined;
  readonly column: SiteColumn | undefined;
  readonly isExport: boolean;
}

export const [GRADEBOOK, FEEDBACK] = ['upload/gradebook.csv', 'upload/feedback.zip'];

/** For the site that most hand-ins came from. What it throws is for the user. */
export function destinationOf(
  wanted: WantedColumn,
  exported: string | undefined,
): Destination | undefined {
  const bySite = [...grouped(wanted.senders, ({ site }) => site)];
  const [siteId, senders = []] = bySite.sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  if (siteId === undefined) {
    if (exported === undefined) return undefined;
    throw new Error(
      'The hand-ins have no names from Canvas, Moodle, Blackboard or Brightspace, so they cannot be found in an export. Leave out --gradebook, and take the marks from grades.csv.',
    );
  }
  const [site, own] = [SITES[siteId], { ...wanted, senders }];
  const gradebook =
    exported === undefined ? site.newGradebook?.(own) : site.openGradebook(exported, own);
  const column = gradebook && {
    heading: gradebook.table.header[gradebook.markColumn] ?? '',
    outOf: gradebook.outOf,
  };
  return { siteId, gradebook, column, isExport: exported !== undefined };
}

/** `marks` and `files` count what is in the two files. */
export function stepsOf(
  { siteId, gradebook, column, isExport }: Destination,
  rows: readonly StudentRow[],
  marks: number,
  files: number,
): string[] {
  const { steps, title, feedbackFileOf } = SITES[siteId];
  const { length: open } = rows.filter(({ mark }) => mark === undefined);
  const { outOf, feedbackColumn } = gradebook ?? {};
  const whole = rows[0]?.whole;
  const heading = `"${printable(column?.heading ?? '')}"`;
  const about = [
    `It has ${counted(marks, 'mark')}${feedbackColumn ? ' with feedback' : ''} for the column ${heading}.`,
    ...(outOf && outOf !== whole
      ? [`That column is out of ${outOf}, so each mark has been scaled to match.`]
      : []),
    ...(outOf || !isExport
      ? []
      : [`The marks are out of ${whole ?? 0}, so the assignment must be too.`]),
    isExport
      ? 'Its other cells are as you exported them, so upload it before they change on the site.'
      : `If ${title} asks which assignment that is, choose yours.`,
  ];
  return [
    ...(open > 0
      ? [
          `Fill in the ${counted(open, 'row')} of grades.csv with no mark, and run mot grade again. A row is not uploaded until it has a mark.`,
        ]
      : []),
    ...(gradebook ? [] : [`${steps.exporting} ${WITH_EXPORT}`]),
    ...(marks > 0 && !outOf && !isExport
      ? [
          `The marks are out of ${whole ?? 0}. If the assignment is not out of ${whole ?? 0} on ${title}, you need an export to scale them. ${steps.exporting} ${WITH_EXPORT}`,
        ]
      : []),
    ...(marks > 0 ? [[`${steps.marks}, and give it ${GRADEBOOK}.`, ...about].join(' ')] : []),
    ...(files > 0
      ? [
          `${steps.feedback}, and give it ${FEEDBACK}. It has the feedback of ${counted(files, 'student')}.`,
        ]
      : []),
    ...(gradebook && !feedbackFileOf && !feedbackColumn ? [`${steps.feedback}.`] : []),
  ];
}
