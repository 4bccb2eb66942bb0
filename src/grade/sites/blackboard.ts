import { decodeText } from '../../check/read/text';
import { itemAt, range } from '../../core/lists';
import { failure } from '../../core/result';
import { numberIn } from '../table';
import { bare, columnFor, onlyRow, readExport, rowsBy } from './exported';
import { UNTOLD, type Site, type Upload } from './site';

// Program 4_student02_attempt_2011-02-21-23-51-33_Board.java, and a receipt that ends in ".txt".
// The title and the username may both hold underscores, and "attempt" is translated.
const NAME = /^(?<both>.+?_.+?)_\p{L}+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/iu;
/** "Mot [Total Pts: 100 Score] |409586" */
const COLUMN = /^(.*?) *(?:\[([^[\]]*)\])? *\|\d+$/;
const MAX_RECEIPT_BYTES = 1024 * 1024;

export const blackboard: Site = {
  title: 'Blackboard',

  /** Until `identify` knows better, the id is the title and the username together. */
  nameOf(name) {
    const { both, attempt = '', file } = NAME.exec(name)?.groups ?? {};
    if (both === undefined) return undefined;
    const student = itemAt(usernamesIn(both), 0);
    return { ...UNTOLD, site: 'blackboard', student, id: both, attempt, file };
  },

  async identify(students) {
    const wholes = students.map((uploads) => itemAt(uploads, 0).id);
    const told = await Promise.all(students.map(usernameOnReceipt));
    const titles = new Set(
      told.flatMap((username, at) =>
        username ? [itemAt(wholes, at).slice(0, -username.length)] : [],
      ),
    );
    return students.map((uploads, at) => {
      const whole = itemAt(wholes, at);
      const readings = usernamesIn(whole);
      const titleBefore = (username: string): string => whole.slice(0, -username.length);
      const known = told[at] ?? readings.find((username) => titles.has(titleBefore(username)));
      // A title is the same for the whole class.
      const shared = readings.find((username) =>
        wholes.every((other) => other.startsWith(titleBefore(username))),
      );
      const id = known ?? (wholes.length > 1 ? shared : undefined) ?? itemAt(readings, 0);
      const otherIds = known ? [] : readings.filter((username) => username.length > id.length);
      return uploads.map((upload) => ({ ...upload, student: id, id, otherIds }));
    });
  },

  openGradebook(file, wanted) {
    const table = readExport(file, 'Blackboard', 'column whose name ends like "|409586"', (row) =>
      row.some((heading) => COLUMN.test(heading.trim())),
    );
    const { header, rows } = table;
    const sent = wanted.senders.flatMap(({ sentAs, id }) =>
      sentAs.map((name) => bare(NAME.exec(name)?.groups?.both?.slice(0, -id.length) ?? '')),
    );
    const markColumn = columnFor(
      table,
      (heading) => COLUMN.exec(heading)?.[1],
      wanted,
      (title) => sent.includes(bare(title)),
    );
    // Whatever its name is in the teacher's language, it follows the two names.
    const named = header.findIndex((heading) => bare(heading) === 'username');
    const userColumn = named < 0 && markColumn > 2 ? 2 : named;
    if (userColumn < 0) throw new Error('The export has no column named Username.');
    const withName = rowsBy(rows, (row) => row[userColumn]?.trim().toLowerCase() ?? '');
    const after = header.slice(markColumn + 1, markColumn + 5);
    const hasComments =
      after.length === 4 && after.every((heading) => heading && !COLUMN.test(heading));
    const about = COLUMN.exec(header[markColumn]?.trim() ?? '')?.[2] ?? '';
    if (/Percentage|Letter|Text|Complete/.test(about)) {
      throw new Error(
        "The export's column does not show points. Set its primary display to Score, and download it again.",
      );
    }
    return {
      table,
      markColumn,
      outOf: numberIn(/\d[\d.,]*/.exec(about)?.[0] ?? ''),
      rowOf({ id, otherIds }) {
        const other = otherIds.find((username) => withName(username.toLowerCase()).length > 0);
        const own = withName(id.toLowerCase());
        if (other === undefined) return onlyRow(own, `the username ${id}`);
        return own.length > 0
          ? failure(`There is no receipt to say whether the username is ${id} or ${other}.`)
          : onlyRow(
              otherIds.flatMap((it) => withName(it.toLowerCase())),
              `a username like ${other}`,
            );
      },
      ...(hasComments && { feedbackColumn: markColumn + 3, formatColumn: markColumn + 4 }),
    };
  },

  steps: {
    exporting:
      "In the Grade Center, choose Work Offline and Download, with this assignment's column alone and its comments included.",
    marks: 'In the Grade Center, choose Work Offline and Upload',
    feedback:
      "Blackboard takes feedback only in the export. Download this assignment's column alone, with its comments included, and run mot grade again",
  },
};

/** Every way to read one, the shortest first. A small number alone is none, and none has a title's space. */
function usernamesIn(both: string): string[] {
  const parts = both.split('_');
  const all = range(parts.length - 1).map((count) => parts.slice(-count - 1).join('_'));
  const likely = all.filter(
    (name, at) => !/^\d{0,3}$/.test(name) && (at === 0 || !name.includes(' ')),
  );
  return likely.length > 0 ? likely : [both];
}

/** A receipt begins "Name: Student 02 (student02)". */
async function usernameOnReceipt(uploads: readonly Upload[]): Promise<string | undefined> {
  const { id, item } = uploads.find(({ file }) => file === undefined) ?? {};
  if (item?.kind !== 'file' || item.size > MAX_RECEIPT_BYTES) return undefined;
  const text = await item.read().then(decodeText, () => '');
  const username = /^.*\(([^()]+)\)\s*$/m.exec(text.slice(0, 500))?.[1];
  return username !== undefined && id?.endsWith(`_${username}`) ? username : undefined;
}
