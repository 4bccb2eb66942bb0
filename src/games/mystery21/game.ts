import { readCards, writeCards } from '../../core/cardList';
import { longName, shortName, type Face } from '../../core/face';
import type { Game, GameConsole } from '../../core/game';
import { readPastedCards } from '../../core/pastedCards';
import { seededRandom } from '../../core/random';
import { failure, success, type Result } from '../../core/result';
import { CardDeck, DECK_SIZE, HIGHEST_NUMBER, TRICK_SIZE } from './cardDeck';
import { layoutView, LAYOUTS, variantOf } from './layouts';
import {
  CHALLENGE,
  MAGICIAN,
  magicianOutcome,
  playMagician,
  startMagician,
  type MagicianState,
} from './magician';
import { magicianConsole } from './magicianConsole';
import { phaseOf, playTrick, startTrick, type TrickState } from './trick';
import { trickConsole } from './trickConsole';

export type MysteryState = TrickState | MagicianState;

const NO_DRAWS = 'Mystery 21 draws no cards, so it takes no list of draws.';

function readTopCards(list: string): Result<Face[]> {
  const faces = readCards(list, HIGHEST_NUMBER);
  if (!faces.ok) return faces;
  const seen = new Set<string>();
  for (const face of faces.value) {
    if (seen.has(shortName(face))) return failure(`${longName(face)} is in the list twice.`);
    seen.add(shortName(face));
  }
  return seen.size >= TRICK_SIZE
    ? faces
    : failure(
        `Mystery 21 needs ${TRICK_SIZE} to ${DECK_SIZE} different cards, but the list has ${seen.size}.`,
      );
}

function consoleText(
  part: 'welcome' | 'show' | 'recap' | 'prompt' | 'refusal',
): (state: MysteryState) => string {
  return (state) =>
    (state.kind === 'trick' ? trickConsole[part]?.(state) : magicianConsole[part]?.(state)) ?? '';
}

const mysteryConsole: GameConsole<MysteryState> = {
  welcome: consoleText('welcome'),
  show: consoleText('show'),
  recap: consoleText('recap'),
  prompt: consoleText('prompt'),
  refusal: consoleText('refusal'),
  wantsAnotherGo: (state, input) =>
    state.kind === 'trick' && trickConsole.wantsAnotherGo?.(state, input) === true,
};

export const mystery21: Game<MysteryState> = {
  id: 'mystery21',
  console: mysteryConsole,

  chooseCards(cards, draws) {
    if (draws !== undefined) return failure(NO_DRAWS);
    if (cards === undefined) return success({ cards: '' });
    const pasted = readPastedCards(cards, HIGHEST_NUMBER);
    if (!pasted.ok) return pasted;
    // The fresh deck and the shuffled one may come with no heading between them.
    const isSecondList = pasted.value.length >= DECK_SIZE + TRICK_SIZE;
    const top = readTopCards(writeCards(pasted.value.slice(isSecondList ? DECK_SIZE : 0)));
    return top.ok ? success({ cards: writeCards(top.value) }) : top;
  },

  start({ seed, cards, draws, variant }) {
    if (draws !== '') return failure(NO_DRAWS);
    const top = cards === '' ? success([]) : readTopCards(cards);
    if (!top.ok) return top;
    const deck = new CardDeck();
    deck.shuffle(seededRandom(seed, 'shuffle'));
    deck.stack(top.value);
    if (variant === MAGICIAN || variant === CHALLENGE) {
      return success(startMagician(deck, variant === CHALLENGE, seededRandom(seed, 'secret')));
    }
    const layout = LAYOUTS.find((candidate) => variantOf(candidate) === variant);
    if (!layout) return failure('This version does not know that way to play Mystery 21.');
    const { settles, rounds } = layoutView(layout).funnel;
    return settles
      ? success(startTrick(deck, layout, rounds))
      : failure('The trick does not work on that layout, because it has no centre.');
  },

  play: (state, input) =>
    state.kind === 'trick' ? playTrick(state, input) : playMagician(state, input),

  outcome(state) {
    if (state.kind === 'magician') return magicianOutcome(state);
    return ['choosing', 'asking'].includes(phaseOf(state)) ? undefined : 'ended';
  },
};
