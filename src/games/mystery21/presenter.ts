import type { Presenter } from '../../core/presenter';
import { mystery21, type MysteryState } from './game';
import { gridInWords } from './gridText';
import { phaseOf } from './trick';
import { trickAdvice, trickView, type TrickView } from './trickView';

export interface MysteryView {
  readonly game: 'mystery21';
  readonly table: TrickView;
}

export const mysteryPresenter: Presenter<MysteryState, MysteryView> = {
  game: mystery21,
  view: ({ history }) => ({ game: 'mystery21', table: trickView(history.state) }),
  announce: (_before, { move, state }) =>
    move !== '' && phaseOf(state) === 'asking' ? `Row ${move}, and a new deal.` : '',
  advise: ({ history }) => trickAdvice(history.state),
  readOut: ({ grid }) => gridInWords(grid),
};
