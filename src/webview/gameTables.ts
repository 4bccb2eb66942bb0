import type { JSX } from 'preact';
import type { GameId } from '../core/game';
import type { GameViews, Snapshot } from '../protocol';
import { animateMot } from './mot/motMotion';
import { MotTable } from './mot/MotTable';
import type { Places } from './motion';
import { animateMystery } from './mystery21/mysteryMotion';
import { MysteryTable } from './mystery21/MysteryTable';

interface GameTable<View> {
  /** For someone who has not started it yet. */
  readonly inShort: string;
  readonly Table: (props: { snapshot: Snapshot<View> }) => JSX.Element;
  /** Called once `now` is drawn. `from` is where the cards lay `before`; a new deal has none. */
  readonly animate: (before: Snapshot<View> | undefined, now: Snapshot<View>, from: Places) => void;
}

const GAME_TABLES: { [Id in GameId]: GameTable<GameViews[Id]> } = {
  mot: {
    inShort: 'Mot is a solitaire of colours and numbers.',
    Table: MotTable,
    animate: animateMot,
  },
  mystery21: {
    inShort: 'Mystery 21 is a card trick that finds your card.',
    Table: MysteryTable,
    animate: animateMystery,
  },
};

export function tableFor<Id extends GameId>(game: Id): GameTable<GameViews[Id]> {
  return GAME_TABLES[game];
}
