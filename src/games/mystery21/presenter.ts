import type { Advice, Presenter, Scene } from '../../core/presenter';
import { range } from '../../core/lists';
import { listed } from '../../core/text';
import { explain, type Explanation } from './explanation';
import { mystery21, type MysteryState } from './game';
import { gridInWords } from './gridText';
import { layoutView, LAYOUTS, type LayoutView } from './layouts';
import { CHALLENGE, GATHERS, isGathering, MAGICIAN } from './magician';
import { methodOf, type Method } from './magicianVerdict';
import { magicianHint, magicianStatus, magicianView, type MagicianView } from './magicianView';
import { phaseOf } from './trick';
import { trickAdvice, trickView, type TrickView } from './trickView';

export interface MysteryView {
  readonly game: 'mystery21';
  readonly variant: string;
  /** The usual ways to play, and the one in hand. */
  readonly ways: readonly { readonly variant: string; readonly name: string }[];
  readonly table: TrickView | MagicianView;
  /** This and the method are held back while they would spoil the game, unless asked for. */
  readonly explanation: Explanation | undefined;
  readonly method: Method | undefined;
  readonly layouts: readonly LayoutView[] | undefined;
}

const WAYS = new Map([
  ['', 'The 21-card trick'],
  [MAGICIAN, 'Be the Magician'],
  [CHALLENGE, '27-card challenge'],
]);

const RULES = {
  trick: [
    'Think of one card and keep it to yourself. Each time the cards are dealt, say which row it is in. After your last answer, your card is turned over.',
  ],
  magician: [
    'You are the magician. I think of one card, and I tell you only which row it is in.',
    'In each round, you pick up the three rows in any order, and they make one pile. Position 1 is the first card of that pile. I then deal the pile again, down each column in turn.',
    'You win if my card is at the position that I asked for after three rounds, and you then choose it.',
  ],
};

function nameOfWay(variant: string): string {
  return WAYS.get(variant) ?? `The ${variant.replace('x', ' × ')} trick`;
}

function hint({ history: { state } }: Scene<MysteryState>): Advice | undefined {
  return state.kind === 'magician' ? magicianHint(state) : undefined;
}

export const mysteryPresenter: Presenter<MysteryState, MysteryView> = {
  game: mystery21,

  view(scene) {
    const { aids, history, held } = scene;
    const { state, deal } = history;
    const spoils = !history.outcome && !aids.has('spoiler');
    const explains = aids.has('explanation') && !spoils;
    return {
      game: 'mystery21',
      variant: deal.variant,
      ways: [...new Set([...WAYS.keys(), deal.variant])].map((variant) => ({
        variant,
        name: nameOfWay(variant),
      })),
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
      const next = isGathering(state) ? ` Round ${state.gathers.length + 1} of ${GATHERS}.` : '';
      return `You picked up rows ${listed(Array.from(move), 'and')}.${next}`;
    }
    if (phaseOf(state) !== 'asking') return '';
    const dealt = move === '' ? '' : `You named row ${move}, and the cards were dealt again. `;
    return `${dealt}Round ${state.answers.length + 1} of ${state.rounds}.`;
  },

  advise(scene) {
    const {
      history: { state },
      held,
      aids,
    } = scene;
    if (state.kind === 'trick') return trickAdvice(state);
    return (aids.has('hint') ? hint(scene) : undefined) ?? magicianStatus(state, held);
  },

  hint,

  rules: ({ kind }) => RULES[kind],

  label: ({ deal }) => ({ name: nameOfWay(deal.variant) }),

  readOut: ({ grid }) => gridInWords(grid),

  partsOfMove: (state) =>
    state.kind === 'magician' && isGathering(state)
      ? state.grid.map((_, row) => String(row + 1))
      : [],

  isHelped(scene) {
    const { history, aids } = scene;
    const isTold = aids.has('spoiler') || (aids.has('hint') && hint(scene) !== undefined);
    return history.state.kind === 'magician' && !history.outcome && isTold;
  },
};

function explanationOf({ history }: Scene<MysteryState>): Explanation | undefined {
  // The first move only says that the player has a card, and changes none.
  const states = range(Math.max(history.played, 1))
    .map((move) => history.stateAfter(Math.min(move + 1, history.played)))
    .filter((state) => state.kind === 'trick');
  return states.length > 0 ? explain(states) : undefined;
}
