// What we need to know of a course site: how it names its downloads, and what it takes back.

import type { Result } from '../../core/result';
import type { Item } from '../handIn/items';
import type { CsvTable } from '../table';

export const SITE_IDS = ['blackboard', 'moodle', 'brightspace', 'canvas'] as const;
export type SiteId = (typeof SITE_IDS)[number];

/** What one name in a download says. */
export interface SiteName {
  readonly site: SiteId;
  readonly student: string;
  /** The site's id for the student, which tells namesakes apart. */
  readonly id: string;
  /** The ids that the name could also be read to hold. */
  readonly otherIds: readonly string[];
  /** The files of one attempt belong together. A later attempt sorts later. */
  readonly attempt: string;
  /** Of two files with one name, the later upload has the higher number. */
  readonly upload: number;
  /** The name that the student gave. A receipt has none, nor has a site's own folder. */
  readonly file: string | undefined;
  readonly isLate: boolean;
}

export const UNTOLD = { otherIds: [], attempt: '', upload: 0, isLate: false } as const;

/** Begins an `attempt` that cannot be put in order. */
export const UNKNOWN_DATE = '?';

/** Follows a site's `steps.exporting`. */
export const WITH_EXPORT = 'Then run mot grade again, and give it that file with --gradebook.';

export interface Upload extends SiteName {
  readonly item: Item;
}

/** What all of a student's uploads say. */
export interface Sender extends Pick<SiteName, 'site' | 'id' | 'otherIds' | 'isLate'> {
  readonly name: string;
  /** The names of the latest attempt in the download. */
  readonly sentAs: readonly string[];
  /** A later attempt sorts later. */
  readonly sentAt: string;
  readonly hasEarlierAttempt: boolean;
}

export type CsvRow = readonly string[];

export interface SiteColumn {
  readonly heading: string;
  readonly outOf?: number | undefined;
}

/** What tells our column of an export from those of other assignments. */
export interface WantedColumn {
  readonly gameTitle: string;
  /** What the teacher gave as --column. */
  readonly given: string | undefined;
  /** The one that an earlier run filled. */
  readonly earlier?: SiteColumn | undefined;
  readonly senders: readonly Sender[];
}

/** An export of the site's gradebook, and how to fill it in. */
export interface Gradebook {
  readonly table: CsvTable;
  readonly markColumn: number;
  /** What the assignment is worth on the site, where the export says. */
  readonly outOf: number | undefined;
  /** Those that are no student's, and go back as they are. */
  readonly keptRows?: readonly CsvRow[];
  /** A failure says why the student is left out. */
  rowOf(sender: Sender): Result<CsvRow>;
  /** It takes HTML. */
  readonly feedbackColumn?: number | undefined;
  /** That which says in what format the feedback is. */
  readonly formatColumn?: number | undefined;
}

export interface FeedbackFile {
  readonly name: string;
  /** It has to be a zip, with the feedback in it. */
  readonly isZip?: boolean;
  readonly foreword?: string;
}

export interface Site {
  readonly title: string;
  /** A file of its own in every download. */
  readonly ownFile?: string;
  nameOf(name: string): SiteName | undefined;
  /** Corrects each student's names by what the whole download shows. */
  identify?(students: readonly Upload[][]): Promise<Upload[][]>;

  /** What it throws is for the user. */
  openGradebook(file: string, wanted: WantedColumn): Gradebook;
  /** Where marks can be imported without an export. */
  newGradebook?(wanted: WantedColumn): Gradebook;
  /** It takes no mark above the assignment's points. */
  readonly capsMarks?: boolean;
  /** The student's entry in the zip of feedback, where the site takes one. */
  readonly feedbackFileOf?: (sender: Sender) => Result<FeedbackFile>;
  /** Only the student's row in the export shows that the entry will reach them. */
  readonly feedbackNeedsRow?: boolean;

  /** Where to click. */
  readonly steps: {
    readonly exporting: string;
    readonly marks: string;
    readonly feedback: string;
  };
}
