import { longName, type Face } from '../../core/face';
import { CardDeck } from './cardDeck';
import type { Grid } from './grid';
import { noCardFits, phaseOf, revealedCard, type TrickPhase, type TrickState } from './trick';

export interface TrickView {
  readonly kind: 'trick';
  readonly phase: TrickPhase;
  readonly grid: Grid<Face>;
  readonly answered: number;
  readonly rounds: number;
  /** Shown only while the player chooses a card. */
  readonly deck: { fresh: readonly Face[]; shuffled: readonly Face[] } | undefined;
  readonly revealed: Face | undefined;
}

export function trickView(state: TrickState): TrickView {
  const phase = phaseOf(state);
  return {
    kind: 'trick',
    phase,
    grid: state.grid,
    answered: state.answers.length,
    rounds: state.rounds,
    deck:
      phase === 'choosing'
        ? { fresh: new CardDeck().cards, shuffled: state.shuffledDeck }
        : undefined,
    revealed: phase === 'revealed' ? revealedCard(state) : undefined,
  };
}

export function trickAdvice(state: TrickState): string {
  const { answers, rounds, candidates } = state;
  switch (phaseOf(state)) {
    case 'choosing':
      return `Think of one of these ${candidates.length} cards and remember it.`;
    case 'asking': {
      const now = answers.length > 0 ? ' now' : '';
      return `Which row is your card in${now}? Question ${answers.length + 1} of ${rounds}.`;
    }
    case 'impossible':
      return `${noCardFits(state)} Have another go.`;
    case 'revealed':
      return `Your card is ${longName(revealedCard(state))}.`;
  }
}
