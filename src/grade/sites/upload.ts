// Makes the files that go back to the course site. Whoever is in any doubt is left out, and listed.

import { TextReader, Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { GAME_NAMES } from '../../core/game';
import { grouped } from '../../core/lists';
import { failure, success, type Result } from '../../core/result';
import { scaled } from '../marks/points';
import type { AboutRow, StudentRow } from '../marks/studentRow';
import { bytesOfTable, numberCell, numberIn } from '../table';
import { FEEDBACK, GRADEBOOK, stepsOf, type Destination } from './destination';
import type { CsvRow, Site } from './site';
import { SITES } from './sites';

export interface SiteUpload {
  /** By their paths in the marked folder. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Those that have a mark, and yet miss one of the files. */
  readonly leftOut: readonly AboutRow[];
  readonly replaced: readonly AboutRow[];
  /** Finishes "To return the marks to …". */
  readonly site: string;
  readonly steps: readonly string[];
}

/** What an earlier upload put into a comment. Anything else there is the teacher's. */
const OUR_HTML = new RegExp(
  `<pre>(${Object.values(GAME_NAMES)
    .map(({ title }) => title)
    .join('|')}): [^]*?</pre>`,
  'g',
);
/** The same feedback then makes the same zip. */
const ZIPPING = {
  useWebWorkers: false,
  level: 0,
  lastModDate: new Date(2000, 0),
  extendedTimestamp: false,
  dataDescriptor: false,
};

export async function uploadOf(
  destination: Destination,
  rows: readonly StudentRow[],
  feedbackOf: (row: StudentRow) => string,
): Promise<SiteUpload> {
  const { siteId, gradebook } = destination;
  const site = SITES[siteId];
  const places = placesOf(rows, destination);
  const [leftOut, replaced, filled]: [AboutRow[], AboutRow[], CsvRow[]] = [[], [], []];
  const feedback = new Map<string, string | Uint8Array>();
  for (const row of rows) {
    const { mark, whole, record } = row;
    if (mark === undefined) continue;
    if (record.sender?.site !== siteId) {
      leftOut.push([`This hand-in did not come from a ${site.title} download.`, row]);
      continue;
    }
    const [place, text] = [places.get(row), feedbackOf(row)];
    const file =
      site.feedbackNeedsRow && !place?.ok ? undefined : site.feedbackFileOf?.(record.sender);
    if (file?.ok) {
      const { name, isZip, foreword = '' } = file.value;
      feedback.set(name, isZip ? await zipOf(new Map([['feedback.txt', text]])) : foreword + text);
    } else if (file) leftOut.push([`The feedback is left out. ${file.error}`, row]);

    if (!gradebook || !place) continue;
    const { markColumn, outOf, table } = gradebook;
    const given = outOf ? scaled(mark, whole, outOf) : mark;
    const old = (place.ok && place.value[markColumn]?.trim()) || '';
    const obstacle = place.ok ? obstacleTo(mark > whole, old, site) : place.error;
    if (!place.ok || obstacle !== undefined) {
      const what = file ? 'The mark is' : 'The mark and the feedback are';
      leftOut.push([`${what} left out. ${obstacle ?? ''}`, row]);
      continue;
    }
    const { feedbackColumn = -1, formatColumn = -1 } = gradebook;
    const ownWords = (place.value[feedbackColumn] ?? '').replace(OUR_HTML, '');
    const cells = new Map([
      [markColumn, numberCell(given, table.style)],
      [feedbackColumn, ownWords + asHtml(text)],
      [formatColumn, 'HTML'],
    ]);
    filled.push(place.value.map((cell, at) => cells.get(at) ?? cell));
    if ((numberIn(old) ?? given) !== given) replaced.push([`${old} becomes ${given}.`, row]);
  }

  const files = new Map<string, Uint8Array>();
  if (gradebook && filled.length > 0) {
    const all = [...(gradebook.keptRows ?? []), ...filled];
    files.set(GRADEBOOK, bytesOfTable({ ...gradebook.table, above: [], rows: all }));
  }
  if (feedback.size > 0) files.set(FEEDBACK, await zipOf(feedback));
  const isStrange = destination.isExport && [...places.values()].every(({ ok }) => !ok);
  const steps = [
    ...(isStrange
      ? ['None of the hand-ins has a row in the export. Check that you exported the right course.']
      : []),
    ...stepsOf(destination, rows, filled.length, feedback.size),
  ];
  return { files, leftOut, replaced, site: site.title, steps };
}

/** Rows with open points count too, since one of them may be the true owner of a namesake's place. */
function placesOf(
  rows: readonly StudentRow[],
  { siteId, gradebook }: Destination,
): Map<StudentRow, Result<CsvRow>> {
  const found = rows.flatMap((row) => {
    const { sender } = row.record;
    return gradebook && sender?.site === siteId
      ? [{ row, id: sender.id, place: gradebook.rowOf(sender) }]
      : [];
  });
  const placed = found.flatMap(({ id, place }) => (place.ok ? [{ id, cells: place.value }] : []));
  const [byCells, byId] = [grouped(placed, ({ cells }) => cells), grouped(placed, ({ id }) => id)];
  return new Map(
    found.map(({ row, id, place }) => {
      if (!place.ok) return [row, place];
      const isAlone = byCells.get(place.value)?.length === 1 && byId.get(id)?.length === 1;
      return [
        row,
        isAlone ? success(place.value) : failure('Another hand-in has the same name or id.'),
      ];
    }),
  );
}

function obstacleTo(isOverWhole: boolean, old: string, site: Site): string | undefined {
  if (isOverWhole && site.capsMarks) {
    return `${site.title} accepts no mark above the assignment's points.`;
  }
  return /^(EX|exempt|excused)$/i.test(old) ? 'The student is excused on the site.' : undefined;
}

/** On one line and in ASCII, so that it fits an export in any encoding. */
function asHtml(text: string): string {
  return render(h('pre', null, text.trimEnd()))
    .replaceAll('\n', '<br>')
    .replace(/[^ -~]/gu, (sign) => `&#${sign.codePointAt(0) ?? 0};`);
}

async function zipOf(files: ReadonlyMap<string, string | Uint8Array>): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), ZIPPING);
  for (const [name, content] of files) {
    await writer.add(
      name,
      typeof content === 'string' ? new TextReader(content) : new Uint8ArrayReader(content),
    );
  }
  return writer.close();
}
