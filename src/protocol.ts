// All that the host and a webview say to each other. The webview imports only the types.

import * as v from 'valibot';
import type { LiveView } from './check/live/liveView';
import type { BriefView } from './check/report/brief';
import type { ReportView } from './check/report/reportView';
import type { StepView } from './check/stepping/stepView';
import { GAME_IDS, type GameId } from './core/game';
import { AIDS, type Aid, type GameLabel, type Page } from './core/presenter';
import type { RecordSummary } from './core/storage/record';
import { Count, Id } from './core/storage/stored';
import type { MotView } from './games/mot/presenter';
import type { MysteryView } from './games/mystery21/presenter';

const ShortText = v.pipe(v.string(), v.maxLength(32));

const RequestSchema = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['input', 'hold']), text: ShortText }),
  v.strictObject({ kind: v.picklist(['undo', 'redo', 'restart', 'playAgain', 'leaveRetry']) }),
  v.strictObject({ kind: v.literal('goToGame'), key: Id }),
  v.strictObject({ kind: v.picklist(['turnToVariant', 'playVariant']), variant: ShortText }),
  v.strictObject({ kind: v.literal('retry'), after: Count }),
  v.strictObject({ kind: v.literal('aid'), aid: v.picklist(AIDS), open: v.boolean() }),
]);

export const ToControllerSchema = v.variant('type', [
  v.strictObject({ type: v.literal('ready') }),
  v.strictObject({ type: v.literal('request'), revision: Count, request: RequestSchema }),
]);

/** The side bar has a tab for each game, and one for the student's program. */
export const TABS = [...GAME_IDS, 'report'] as const;
export type Tab = (typeof TABS)[number];

/** A page sends this when it gets the keys, and when it is asked. */
const KeysReportSchema = v.strictObject({
  type: v.literal('focused'),
  hasKeys: v.boolean(),
  byClick: v.boolean(),
});

/** About where a game is shown, and not about its cards. These get no answer. */
export const ToWindowSchema = v.variant('type', [
  KeysReportSchema,
  v.strictObject({ type: v.literal('switchTo'), tab: v.picklist(TABS) }),
  v.strictObject({
    type: v.picklist(['open', 'moveToPanel', 'moveToSideBar']),
    game: v.picklist(GAME_IDS),
  }),
]);

/** What can be asked of a game against the student's own program. */
const PLAY_ACTIONS = [
  'newGame',
  'sameCards',
  'undo',
  'stop',
  'closeGame',
  'playWholeGame',
] as const;

export const PlayRequestSchema = v.variant('type', [
  v.strictObject({ type: v.picklist(PLAY_ACTIONS) }),
  v.strictObject({ type: v.literal('type'), text: v.pipe(ShortText, v.regex(/^[ -~]*$/)) }),
  v.strictObject({ type: v.literal('showGameLine'), index: Count }),
]);

/** Our own buttons and keys for the debugger. */
export const StepRequestSchema = v.strictObject({
  type: v.literal('step'),
  to: v.picklist(['first', 'previous', 'next', 'last', 'stop']),
});

/** From the "My program" page. It names a line by its place in the report, and never by a path. */
export const ToCheckerSchema = v.variant('type', [
  v.strictObject({
    type: v.picklist([
      ...['start', 'play', 'check', 'cancel', 'stepThrough'],
      ...['addHandOuts', 'openPosition', 'zip'],
    ] as const),
  }),
  v.strictObject({ type: v.literal('showLine'), report: Id, index: Count }),
  v.strictObject({ type: v.picklist(['chooseReport', 'removeReport']), report: Id }),
  PlayRequestSchema,
  StepRequestSchema,
]);

export type Request = v.InferOutput<typeof RequestSchema>;
export type ToController = v.InferOutput<typeof ToControllerSchema>;
export type ToWindow = v.InferOutput<typeof ToWindowSchema>;
export type KeysReport = v.InferOutput<typeof KeysReportSchema>;
export type PlayRequest = v.InferOutput<typeof PlayRequestSchema>;
export type StepRequest = v.InferOutput<typeof StepRequestSchema>;
export type ToChecker = v.InferOutput<typeof ToCheckerSchema>;

export type Location = 'panel' | 'sideBar';

export interface GameViews {
  mot: MotView;
  mystery21: MysteryView;
}
export type GameView = GameViews[GameId];

export interface ToTable<View = GameView> {
  readonly type: 'snapshot';
  readonly snapshot: Snapshot<View>;
  /** Present when this answers the table's own request. */
  readonly answer?: 'done' | 'rejected';
}

/** The side bar offers a game that is played in a panel, or that nobody has asked for yet. */
export interface Offer {
  readonly type: 'offer';
  readonly game: GameId;
  readonly location: Location;
}

/** `step` goes beside the debugger. */
export type ToWebview<View = GameView> =
  | ToTable<View>
  | Offer
  | { readonly type: 'report'; readonly page: ReportPage | undefined }
  | { readonly type: 'step'; readonly step: StepView | undefined };

/** These draw nothing. The first asks for a `KeysReport`. */
export type AboutKeys = { readonly type: 'hasKeys' } | { readonly type: 'takeKeys' };

/** The "My program" page. There is none until the stored reports have been read. */
export interface ReportPage {
  /** False in a browser, where only transcripts can be checked. */
  readonly canRunPrograms: boolean;
  /** That of the project in front. */
  readonly brief?: BriefView | undefined;
  /** It takes the place of the report, until the next check. */
  readonly game?: ShownGame | undefined;
  /** A move is being recorded, or is open in the debugger. */
  readonly stepping?: 'recording' | StepView | undefined;
  readonly running: { readonly name: string; readonly progress: string } | undefined;
  /** What the check is still doing, though its report is on show. */
  readonly looking?: string | undefined;
  /** Why the latest check gave no report. */
  readonly notice: string | undefined;
  /** The report on the project in front. */
  readonly report: ShownReport | undefined;
  /** The name of the file or folder in front, if it has no report though others do. */
  readonly unchecked: string | undefined;
  /** Newest first. */
  readonly kept: readonly ListedReport[];
}

export interface ShownGame extends LiveView {
  /** "Mot · MotGame.java" */
  readonly heading: string;
  /** Playing again would return to this move, with code that has changed since. */
  readonly hasNewCode: boolean;
  /** A game runs past them, which a student has to be told. */
  readonly hasBreakpoints: boolean;
  /** The file that starts the game, while a part of it is run by itself. */
  readonly wholeGame: string | undefined;
}

export interface ListedReport {
  readonly id: string;
  /** "Mot · MotGame.java" */
  readonly title: string;
  /** "4 of 6 stages, in lab" */
  readonly detail: string;
}

export interface ShownReport extends ReportView {
  /** Changes with every check. */
  readonly id: string;
  readonly name: string;
  /** Why it may not hold for the code in front. */
  readonly caveat: string | undefined;
}

/** Comes inside the page, so that the first cards need no message. */
export interface PageData<View = GameView> {
  readonly id: string;
  readonly titles: readonly (readonly [Tab, string])[];
  readonly first: ToWebview<View>;
}

/** Everything a table draws. It never holds a secret seed, or a card that is not yet dealt. */
export interface Snapshot<View = GameView> {
  /** Changes with the cards, so a request that quotes an old one was meant for other cards. */
  readonly revision: number;
  readonly gameKey: string;
  readonly played: number;
  /** Only if the player chose it. */
  readonly seed: string | undefined;
  readonly can: Readonly<
    Record<'undo' | 'redo' | 'previousGame' | 'nextGame' | 'leaveRetry', boolean>
  >;
  readonly view: View;
  readonly status: Status;
  readonly refused: string | undefined;
  readonly readOut: string;
  readonly aids: readonly Aid[];
  /** `opening` changes each time that a page is opened, which starts it afresh. */
  readonly page: { readonly name: Page; readonly opening: number } | undefined;
  readonly record: RecordView | undefined;
  /** Each is empty unless its page is open. */
  readonly keptGames: readonly KeptGame[];
  readonly rules: readonly string[];
}

export interface KeptGame extends GameLabel {
  readonly key: string;
  /** "You won in 12 moves." */
  readonly standing: string;
}

/** Any of the sentences may be empty. */
export interface Status {
  /** What just happened, which only a screen reader needs to be told. */
  readonly spoken: string;
  /** Why an input was refused, or where an earlier game has gone. */
  readonly notice: string;
  readonly title: string;
  readonly text: string;
  /** It comes a moment after a win, once the record has been read. */
  readonly streak: string;
  /** Changes with every event, so that a repeated sentence is announced again. */
  readonly serial: number;
}

export interface RecordView extends RecordSummary {
  readonly remark: string | undefined;
  /** Entries that are damaged or from a newer version. They are left as they are. */
  readonly unreadable: number;
}
