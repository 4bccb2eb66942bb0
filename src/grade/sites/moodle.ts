import { failure, success } from '../../core/result';
import { numberIn } from '../table';
import { bare, columnFor, onlyRow, readExport, rowsBy } from './exported';
import { UNTOLD, type CsvRow, type Sender, type Site } from './site';

// Student 03_48213_assignsubmission_file_, with the files inside it or after it.
const NAME = /^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.+)|_?)$/i;
/** "Participant 48213", in the teacher's language. */
const IDENTIFIER = /^\s*(\p{L}[^\d,;]*?)(\d+)\s*$/u;
const GROUP = /(^|\P{L})(group|groupe|groep|grupo|gruppe|gruppo|team|[eé]quipe|equipo)/iu;

export const moodle: Site = {
  title: 'Moodle',

  nameOf(name) {
    const { student, id = '', file } = NAME.exec(name)?.groups ?? {};
    return student === undefined ? undefined : { ...UNTOLD, site: 'moodle', student, id, file };
  },

  /** Its headers are translated, but one always has another in brackets: "Last modified (grade)". */
  openGradebook(file, wanted) {
    const table = readExport(
      file,
      'Moodle',
      'rows that begin like "Participant 123", as the grading worksheet has',
      (row, next) =>
        row.length > 2 && row.slice(0, 3).every(Boolean) && IDENTIFIER.test(next[0] ?? ''),
    );
    const { header } = table;
    const rows = table.rows.filter(([identifier = '']) => IDENTIFIER.test(identifier));
    const inBrackets = header.map((heading) => bare(/[(（](.+)[)）]\s*$/.exec(heading)?.[1] ?? ''));
    const takesNumbers = (heading: string, at: number): boolean =>
      heading !== '' && rows.every((row) => !row[at]?.trim() || numberIn(row[at]) !== undefined);
    const numeric = header.filter(takesNumbers).map((heading) => heading.trim());
    const isGrade = (title: string): boolean => inBrackets.includes(bare(title));
    const titleOf = (heading: string): string | undefined =>
      numeric.includes(heading) &&
      (wanted.given !== undefined || isGrade(heading) || !numeric.some(isGrade))
        ? heading
        : undefined;
    const markColumn = columnFor({ header, rows }, titleOf, wanted, isGrade);
    const modifiedColumn = inBrackets.findLastIndex(Boolean);
    const hasComments = modifiedColumn > markColumn && Boolean(header[modifiedColumn + 1]);
    // The maximum follows the grade, or else the words of a scale do.
    const most = inBrackets[markColumn + 1] ? '' : (rows[0]?.[markColumn + 1] ?? '');
    if (/\p{L}\s+\p{L}/u.test(most)) {
      throw new Error(
        'The assignment is graded on a scale of words. Set its grade to points, and download the worksheet again.',
      );
    }
    const withId = rowsBy(rows, (row) => IDENTIFIER.exec(row[0] ?? '')?.[2] ?? '');
    return {
      table,
      markColumn,
      outOf: numberIn(most),
      rowOf(sender) {
        const row = onlyRow(withId(sender.id), `the number ${sender.id}`);
        if (!row.ok || isOwnRow(row.value.slice(0, markColumn), sender)) return row;
        return failure(
          `The number ${sender.id} belongs to someone else in the worksheet, so this seems to be a group.`,
        );
      },
      feedbackColumn: hasComments ? modifiedColumn + 1 : undefined,
    };
  },
  capsMarks: true,

  /** The importer takes what follows the first underscore for the id, and skips hidden files. */
  feedbackFileOf: ({ name, id }) =>
    success({
      name: `${name.replace(/[_/\\]|^[.~]/g, ' ').trim()}_${id}_assignsubmission_file_feedback.txt`,
    }),
  // A group's folder has the group's number, which the importer would take for a student's.
  feedbackNeedsRow: true,

  steps: {
    exporting:
      "In the assignment's settings, tick Offline grading worksheet, Feedback comments and Feedback files. Under its Submissions, choose Download grading worksheet.",
    marks: "Under the assignment's Submissions, choose Upload grading worksheet",
    feedback: 'In the same menu, choose Upload multiple feedback files in a zip',
  },
};

/** `cells` are those before the grade. Anonymous marking names a folder like the identifier. */
function isOwnRow([identifier = '', ...cells]: CsvRow, { name }: Sender): boolean {
  if (cells.length === 0) return !GROUP.test(name);
  // An older Moodle puts the student's group before the name.
  const names = [name, ...[...name.matchAll(/-/g)].map(({ index }) => name.slice(index))].map(bare);
  const [fullName = ''] = cells;
  return [fullName, IDENTIFIER.exec(identifier)?.[1] ?? ''].some((own) =>
    names.includes(bare(own)),
  );
}
