import type { Presenter, Scene } from '../../core/presenter';
import { range } from '../../core/lists';
import { listed } from '../../core/text';
import { explain, type Explanation } from './explanation';
import { mystery21, type MysteryState } from './game';
import { gridInWords } from './gridText';
import { layoutView, LAYOUTS, type LayoutView } from './layouts';
import { GATHERS, isGathering } from './magician';
import { methodOf, type Method } from './magicianVerdict';
import { magicianStatus, magicianView, type MagicianView } from './magicianView';
import { phaseOf } from './trick';
import { trickAdvice, trickView, type TrickView } from './trickView';

export interface MysteryView {
  readonly game: 'mystery21';
  readonly variant: string;
  readonly table: TrickView | MagicianView;
  /** This and the method are held back while they would spoil the game, unless asked for. */
  readonly explanation: Explanation | undefined;
  readonly method: Method | undefined;
  readonly layouts: readonly LayoutView[] | undefined;
}

export const mysteryPresenter: Presenter<MysteryState, MysteryView> = {
  game: mystery21,

  view(scene) {
    const { aids, history, held } = scene;
    const { state } = history;
    const spoils = !history.outcome && !aids.has('spoiler');
    const explains = aids.has('explanation') && !spoils;
    return {
      game: 'mystery21',
      variant: history.deal.variant,
      table:
        state.kind === 'trick' ? trickView(state, aids.has('deck')) : magicianView(state, held),
      explanation: explains ? explanationOf(scene) : undefined,
      method: explains && state.kind === 'magician' ? methodOf(state) : undefined,
      layouts: aids.has('layouts') ? LAYOUTS.map(layoutView) : undefined,
    };
  },

  announce(_before, { move, state }) {
    if (state.kind === 'magician') {
      if (state.named) return '';
      const next = isGathering(state) ? ` Gather ${state.gathers.length + 1} of ${GATHERS}.` : '';
      return `Gathered rows ${listed(Array.from(move), 'and')}.${next}`;
    }
    if (phaseOf(state) !== 'asking') return '';
    const dealt = move === '' ? '' : `Row ${move}, and a new deal. `;
    return `${dealt}Question ${state.answers.length + 1} of ${state.rounds}.`;
  },

  advise: ({ history: { state }, held }) =>
    state.kind === 'trick' ? trickAdvice(state) : magicianStatus(state, held),

  readOut: ({ grid }) => gridInWords(grid),

  partsOfMove: (state) =>
    state.kind === 'magician' && isGathering(state)
      ? state.grid.map((_, row) => String(row + 1))
      : [],

  isHelped: ({ history, aids }) =>
    history.state.kind === 'magician' && !history.outcome && aids.has('spoiler'),
};

function explanationOf({ history }: Scene<MysteryState>): Explanation | undefined {
  // The first move only says that the player has a card, and changes none.
  const states = range(Math.max(history.played, 1))
    .map((move) => history.stateAfter(Math.min(move + 1, history.played)))
    .filter((state) => state.kind === 'trick');
  return states.length > 0 ? explain(states) : undefined;
}
