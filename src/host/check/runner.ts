// What can be done with a program besides checking it. A browser has none of this.

import type { Uri } from 'vscode';
import type { Report } from '../../check/report/report';
import type { Disposable, Emitter } from '../../controller/emitter';
import type { PlayRequest, ReportPage, StepRequest } from '../../protocol';
import type { Subject } from './storedReports';

/** A program whose files have just been saved. */
export interface Errand {
  readonly subject: Subject;
  /** The file or folder in front. */
  readonly place: Uri | undefined;
  readonly report: Report | undefined;
  /** It was asked for on the page, which then keeps the keys. */
  readonly isFromPage: boolean;
}

export type ErrandKind = 'play' | 'stepThrough' | 'zip';

export interface Runner extends Disposable, Record<ErrandKind, (errand: Errand) => Promise<void>> {
  readonly changed: Emitter<void>;
  /** On why the game that was last played did not build, while its code stays the same. */
  readonly currentReport: Report | undefined;
  /** Its part of the page, while this file or folder is in front. */
  pageAt(place: Uri | undefined): Pick<ReportPage, 'game' | 'stepping'>;
  receive(request: PlayRequest | StepRequest): Promise<void>;
  /** Stepping ends. A game goes on, out of sight. */
  makeWayForReport(): void;
}
