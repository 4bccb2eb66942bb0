import { longName, type Face } from '../../core/face';
import type { Advice } from '../../core/presenter';
import { CardDeck } from './cardDeck';
import type { Grid } from './grid';
import { inNoRows, phaseOf, revealedCard, type TrickPhase, type TrickState } from './trick';

export interface DeckView {
  readonly fresh: readonly Face[];
  readonly shuffled: readonly Face[];
}

export interface TrickView {
  readonly kind: 'trick';
  readonly phase: TrickPhase;
  readonly grid: Grid<Face>;
  readonly answered: number;
  readonly rounds: number;
  /** Only while it is being shuffled or looked at. */
  readonly deck: DeckView | undefined;
  readonly revealed: Face | undefined;
}

export function trickView(state: TrickState, wantsDeck: boolean): TrickView {
  const phase = phaseOf(state);
  return {
    kind: 'trick',
    phase,
    grid: state.grid,
    answered: state.answers.length,
    rounds: state.rounds,
    deck:
      phase === 'choosing' || wantsDeck
        ? { fresh: new CardDeck().cards, shuffled: state.shuffledDeck }
        : undefined,
    revealed: phase === 'revealed' ? revealedCard(state) : undefined,
  };
}

export function trickAdvice(state: TrickState): Advice {
  const { answers, candidates } = state;
  switch (phaseOf(state)) {
    case 'choosing':
      return {
        title: `Think of one of these ${candidates.length} cards.`,
        text: 'Keep it to yourself.',
      };
    case 'asking':
      return {
        title: `Which row is your card in${answers.length > 0 ? ' now' : ''}?`,
        text: 'Click the row, or press its number.',
      };
    case 'impossible':
      return { title: 'One of your answers must be wrong.', text: `${inNoRows(state)}.` };
    case 'revealed':
      return { title: `Your card is ${longName(revealedCard(state))}.`, text: '' };
  }
}
