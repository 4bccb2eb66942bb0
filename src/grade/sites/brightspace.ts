import { range } from '../../core/lists';
import { success } from '../../core/result';
import { numberIn } from '../table';
import { bare, columnFor, onlyRow, readExport, rowsBy } from './exported';
import { UNKNOWN_DATE, UNTOLD, type CsvRow, type Site } from './site';

// 10001-500001 - Student 04 - Oct 10, 2025 1022 AM, with the files inside it or after it.
const NAME =
  /^(?<id>\d+)-\d+ - (?<student>.+?) - (?<date>(?:(?! - ).)*\d{4}(?:(?! - ).)*?\s\d\d?(?:[_.:h]|\sh\s)?\d\d(?:\s?[ap]\.?\s?m\.?)?)(?: - (?<file>.+))?$/i;
const TIME = /\s(\d\d?)(?:[_.:h]|\sh\s)?(\d\d)(?:\s?([ap])\.?\s?m\.?)?$/i;
/** "Mot Points Grade <Numeric MaxPoints:100>" */
const COLUMN = /^(.*) Points Grade(?: <.*)?$/;
const NO_NAME = /^(org ?defined ?id|username|email|end-of-line indicator|)$/i;
/** Those in which a date is read. */
const LANGUAGES = ['en', 'fr', 'es', 'pt', 'nl', 'de', 'sv'];

export const brightspace: Site = {
  title: 'Brightspace',
  ownFile: 'index.html',

  nameOf(name) {
    const { student, id = '', date = '', file } = NAME.exec(name)?.groups ?? {};
    if (student === undefined) return undefined;
    const attempt = sortable(date) ?? UNKNOWN_DATE + date;
    return { ...UNTOLD, site: 'brightspace', student, id, attempt, file };
  },

  /** A download has neither of the ids that the gradebook knows, so only the names can join them. */
  openGradebook(file, wanted) {
    const table = readExport(file, 'Brightspace', 'column named End-of-Line Indicator', (row) =>
      row.some((heading) => bare(heading) === 'endoflineindicator'),
    );
    const { header, rows } = table;
    const markColumn = columnFor(table, (heading) => COLUMN.exec(heading)?.[1], wanted);
    const firstGrade = header.findIndex((heading) => /Grade|</.test(heading));
    const names = range(firstGrade)
      .filter((at) => !NO_NAME.test(header[at]?.trim() ?? ''))
      .slice(0, 2);
    if (names.length === 0) {
      throw new Error('The export has no names. Export it again, with Last Name and First Name.');
    }
    const inOrder = (columns: readonly number[]): ((key: string) => CsvRow[]) =>
      rowsBy(rows, (row) => bare(columns.map((at) => row[at]).join('')));
    const firstFirst = /first/i.test(header[names[0] ?? 0] ?? '') ? names : names.toReversed();
    const [usual, turned] = [inOrder(firstFirst), inOrder(firstFirst.toReversed())];
    // One student's first name may be another's last, so only the class can show that a site turns them round.
    const found = (withName: typeof usual): number =>
      new Set(
        wanted.senders.map(({ name }) => bare(name)).filter((name) => withName(name).length > 0),
      ).size;
    const isTurned = found(turned) > found(usual) + 1;
    return {
      table,
      markColumn,
      outOf: numberIn(/MaxPoints:([\d.,]+)/.exec(header[markColumn] ?? '')?.[1] ?? ''),
      rowOf: ({ name }) =>
        onlyRow((isTurned || name.includes(',') ? turned : usual)(bare(name)), 'this name'),
    };
  },

  feedbackFileOf({ sentAs }) {
    const sent = sentAs.at(-1) ?? '';
    const file = NAME.exec(sent)?.groups?.file;
    return success({
      name:
        file === undefined ? `${sent}/feedback.txt` : `${sent.slice(0, -file.length)}feedback.txt`,
    });
  },

  steps: {
    exporting:
      "In Grades, choose Enter Grades and Export, for all users, with both key fields, Points grade, Last Name, First Name and this assignment's item.",
    marks: 'In Grades, choose Enter Grades and Import',
    feedback: "On the assignment's submissions, choose Add Feedback Files",
  },
};

/** Undefined for a date whose month cannot be told from its day. */
function sortable(date: string): string | undefined {
  const [time = '', hour, minute, half] = TIME.exec(date) ?? [];
  const rest = date.slice(0, -time.length);
  const numeric = /^(\d{4})\D(\d\d?)\D(\d\d?)\b/.exec(rest)?.slice(1);
  const month = rest
    .match(/\p{L}{3,}/gu)
    ?.map(monthNamed)
    .findLast(Boolean);
  const day = numeric ?? [/\d{4}/.exec(rest)?.[0], month, /\b\d\d?\b/.exec(rest)?.[0]];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
  const parts = [...day, hours, minute];
  return parts.includes(undefined)
    ? undefined
    : parts.map((part) => String(part).padStart(2, '0')).join('-');
}

let months: string[][] | undefined;

/** From 1. */
function monthNamed(word: string): number | undefined {
  months ??= LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long' });
    return range(12).map((month) => format.format(new Date(2000, month, 15)).toLowerCase());
  });
  const found = months.map((names) =>
    names.findIndex((name) => name.startsWith(word.toLowerCase())),
  );
  return found.map((at) => at + 1).find(Boolean);
}
