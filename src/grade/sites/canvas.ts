import { failure, success, type Result } from '../../core/result';
import { isSource } from '../../run/project/findProgram';
import { isZip } from '../handIn/items';
import { numberIn, PLAIN_STYLE, textCell } from '../table';
import { bare, columnFor, onlyRow, readExport, rowsBy } from './exported';
import { UNTOLD, WITH_EXPORT, type CsvRow, type Sender, type Site } from './site';

// LATE_anon_k3Xf9_207797_MotGame.zip, under anonymous grading.
const ANONYMOUS =
  /^(?<late>LATE_)?(?<id>anon_[a-z\d]{5})_(?:(?<upload>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$/i;
// student01_LATE_3143_207797_MotGame.zip. A short number, or a team's, before two more is in the name.
const OF_FILE =
  /^(?<student>.+?)(?<late>[_-]late)?_(?<id>(?!\d\d?_\d+_\d+_)(?!(?<=(?:team|group|pair)_)\d+_\d+_\d+_)\d+)_(?<upload>\d+)_(?<file>.+)$/i;
// Where text or an address was handed in.
const OF_PAGE = /^(?<student>.+?)(?<late>[_-]late)?_(?<id>\d+)_(?<page>(?:text|link)\.html)$/i;

const FOREWORD =
  'This is feedback on your program. It has the same name as the file that you handed in, but your own file has not been changed.\n\n';
const EXPORTING = 'In Grades, choose Export.';

const isAnonymous = ({ id }: Sender): boolean => id.startsWith('anon_');

export const canvas: Site = {
  title: 'Canvas',

  nameOf(name) {
    const found = (ANONYMOUS.exec(name) ?? OF_FILE.exec(name) ?? OF_PAGE.exec(name))?.groups;
    if (!found) return undefined;
    const { id = '', student, late, upload = '0', file, page } = found;
    // With three numbers in a row, the first may end a group's name, or the last begin a file's.
    const isInDoubt = student !== undefined && late === undefined;
    const before = /_(\d+)$/.exec(student ?? '')?.slice(1) ?? [];
    const after = /^\d+_/.test(file ?? '') ? [upload] : [];
    return {
      ...{ ...UNTOLD, site: 'canvas', student: student ?? id, id, file: file ?? page },
      otherIds: isInDoubt ? [...before, ...after] : [],
      upload: Number(upload),
      isLate: late !== undefined,
    };
  },

  openGradebook(file, wanted) {
    const table = readExport(file, 'Canvas', 'columns ID and Section', (row) =>
      ['id', 'section'].every((heading) => row.map(bare).includes(heading)),
    );
    const { header, rows } = table;
    const idColumn = header.map(bare).indexOf('id');
    const idOf = (row: CsvRow): string => row[idColumn]?.trim() ?? '';
    const titleOf = (heading: string): string | undefined => /^(.*) \(\d+\)$/.exec(heading)?.[1];
    const markColumn = columnFor({ header, rows: rows.filter(idOf) }, titleOf, wanted);
    const withId = rowsBy(rows, idOf);
    // Above the students are the points possible, and how each column is posted.
    const keptRows = rows
      .slice(0, Math.max(0, rows.findIndex(idOf)))
      .filter((row) => row.some(Boolean));
    const possible = keptRows.find((row) => numberIn(row[markColumn] ?? '') !== undefined);
    return {
      table,
      markColumn,
      outOf: numberIn(possible?.[markColumn] ?? ''),
      keptRows,
      rowOf: (sender) =>
        unlessAnonymous(sender, () => {
          const row = onlyRow(withId(sender.id), `the ID ${sender.id}`);
          const isNamed =
            row.ok && bare(row.value.slice(0, idColumn).join('')) === bare(sender.name);
          const isInDoubt = !isNamed && sender.otherIds.some((id) => withId(id).length > 0);
          return isInDoubt
            ? failure(`${twoIds(sender)}, and the export does not show which is right.`)
            : row;
        }),
    };
  },

  newGradebook: ({ gameTitle, given, earlier }) => ({
    table: {
      style: PLAIN_STYLE,
      above: [],
      header: ['Student', 'ID', 'Section', textCell(given ?? earlier?.heading ?? gameTitle)],
      rows: [],
    },
    markColumn: 3,
    outOf: given === undefined ? earlier?.outOf : undefined,
    rowOf: (sender) =>
      unlessAnonymous(sender, () =>
        sender.otherIds.length > 0
          ? failure(
              `${twoIds(sender)}. An export can show which is right. ${EXPORTING} ${WITH_EXPORT}`,
            )
          : success([textCell(sender.name), sender.id, '', '']),
      ),
  }),

  /** Canvas shows it under the name of the student's own file, so it has to be of that kind. */
  feedbackFileOf({ sentAs }) {
    const name =
      sentAs.findLast((sent) => isSource(sent) || /\.txt$/i.test(sent)) ?? sentAs.findLast(isZip);
    return name === undefined
      ? failure(
          'Canvas returns feedback under the name of a file that was handed in, and none of these is text or a zip.',
        )
      : success({ name, isZip: isZip(name), foreword: isZip(name) ? '' : FOREWORD });
  },

  steps: {
    exporting: EXPORTING,
    marks: 'In Grades, choose Import',
    feedback: "On the assignment's page, choose Re-Upload Submissions",
  },
};

function unlessAnonymous(sender: Sender, rowOf: () => Result<CsvRow>): Result<CsvRow> {
  return isAnonymous(sender)
    ? failure(
        "Canvas imports no marks while grading is anonymous. Type them into SpeedGrader. Each student's mark is in their feedback.",
      )
    : rowOf();
}

function twoIds({ id, otherIds }: Sender): string {
  return `The file's name could mean that the student's ID is ${id} or ${otherIds[0] ?? ''}`;
}
