// All that the host and a table say to each other. The webview imports only the types.

import * as v from 'valibot';
import type { GameId } from './core/game';
import { AIDS, type Aid } from './core/presenter';
import type { RecordSummary } from './core/storage/record';
import { Count } from './core/storage/stored';
import type { MotView } from './games/mot/presenter';
import type { MysteryView } from './games/mystery21/presenter';

const ShortText = v.pipe(v.string(), v.maxLength(32));

const RequestSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('input'), text: ShortText }),
  v.strictObject({ kind: v.picklist(['undo', 'redo', 'playAgain', 'leaveRetry']) }),
  v.strictObject({ kind: v.literal('moveToPanel') }),
  v.strictObject({ kind: v.literal('variant'), variant: ShortText }),
  v.strictObject({ kind: v.literal('retry'), after: Count }),
  v.strictObject({ kind: v.literal('aid'), aid: v.picklist(AIDS), open: v.boolean() }),
]);

export const ToHostSchema = v.variant('type', [
  v.strictObject({ type: v.literal('ready') }),
  v.strictObject({ type: v.literal('request'), revision: Count, request: RequestSchema }),
]);

export type Request = v.InferOutput<typeof RequestSchema>;
export type ToHost = v.InferOutput<typeof ToHostSchema>;

export interface GameViews {
  mot: MotView;
  mystery21: MysteryView;
}
export type GameView = GameViews[GameId];

export interface ToWebview<View = GameView> {
  readonly type: 'snapshot';
  readonly snapshot: Snapshot<View>;
  /** Present when this answers the table's own request. */
  readonly answer?: 'done' | 'rejected';
}

/** Everything a table draws. It never holds the seed, or a card that is not yet dealt. */
export interface Snapshot<View = GameView> {
  /** Changes with the cards, so a request that quotes an old one was meant for other cards. */
  readonly revision: number;
  readonly gameKey: string;
  readonly played: number;
  /** This game is a second try at another, which the player can go back to. */
  readonly retrying: boolean;
  readonly view: View;
  /** `serial` changes with every event, so that a repeated sentence is announced again. */
  readonly status: { readonly text: string; readonly serial: number };
  readonly refused: string | undefined;
  readonly readOut: string;
  readonly aids: readonly Aid[];
  /** The aid last asked for since the cards changed, which the table scrolls to. */
  readonly askedFor: { readonly aid: Aid; readonly serial: number } | undefined;
  readonly record: RecordView | undefined;
}

export interface RecordView extends RecordSummary {
  readonly remark: string | undefined;
  /** Entries that are damaged or from a newer version. They are left as they are. */
  readonly unreadable: number;
}
