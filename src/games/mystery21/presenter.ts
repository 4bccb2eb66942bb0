import type { Presenter, Scene } from '../../core/presenter';
import { range } from '../../core/lists';
import { listed } from '../../core/text';
import { explain, type Explanation } from './explanation';
import { mystery21, type MysteryState } from './game';
import { gridInWords } from './gridText';
import { layoutView, LAYOUTS, type LayoutView } from './layouts';
import { methodOf } from './magicianVerdict';
import { magicianStatus, magicianView, type MagicianView } from './magicianView';
import { phaseOf } from './trick';
import { trickAdvice, trickView, type TrickView } from './trickView';

export interface MysteryView {
  readonly game: 'mystery21';
  readonly table: TrickView | MagicianView;
  readonly explanation: Explanation | undefined;
  readonly method: string | undefined;
  readonly layouts: readonly LayoutView[] | undefined;
}

export const mysteryPresenter: Presenter<MysteryState, MysteryView> = {
  game: mystery21,

  view(scene) {
    const { aids, history } = scene;
    const { state } = history;
    return {
      game: 'mystery21',
      table: state.kind === 'trick' ? trickView(state) : magicianView(state),
      explanation: aids.has('explanation') ? explanationOf(scene) : undefined,
      method: aids.has('method') && state.kind === 'magician' ? methodOf(state) : undefined,
      layouts: aids.has('layouts') ? LAYOUTS.map(layoutView) : undefined,
    };
  },

  announce(_before, { move, state }) {
    if (state.kind === 'magician') {
      return state.named ? '' : `Gathered rows ${listed(Array.from(move), 'and')}.`;
    }
    return move !== '' && phaseOf(state) === 'asking' ? `Row ${move}, and a new deal.` : '';
  },

  advise: ({ history: { state } }) =>
    state.kind === 'trick' ? trickAdvice(state) : magicianStatus(state),

  readOut: ({ grid }) => gridInWords(grid),

  isHelped: ({ history, aids }) =>
    history.state.kind === 'magician' && !history.outcome && aids.has('method'),
};

function explanationOf({ history }: Scene<MysteryState>): Explanation | undefined {
  // The first move only says that the player has a card.
  const states = range(history.played)
    .map((move) => history.stateAfter(move + 1))
    .filter((state) => state.kind === 'trick');
  return states.length > 0 ? explain(states) : undefined;
}
