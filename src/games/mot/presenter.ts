import type { Face } from '../../core/face';
import type { Outcome, Turn } from '../../core/game';
import type { History } from '../../core/history';
import { itemAt } from '../../core/lists';
import type { Advice, Aid, GameLabel, Presenter, Scene } from '../../core/presenter';
import type { FinishedGame } from '../../core/storage/record';
import { counted, listed } from '../../core/text';
import { arrayStepsOf, type ArrayStep } from './arraySteps';
import { Coach } from './coach/coach';
import { coachView, NEEDS_COACH, type CoachView } from './coach/coachView';
import { hintOf } from './coach/hint';
import { bestChoiceShare } from './coach/recordRemark';
import { retryFeedback } from './coach/retry';
import { mot } from './game';
import {
  cardsOf,
  CELL_COUNT,
  DISCARD,
  DRAW,
  outcomeOf,
  playableCells,
  type Position,
} from './rules';
import type { MotState } from './state';
import { aNumber } from './wording';

export interface MotCardView {
  readonly id: string;
  readonly face: Face;
  readonly playable: boolean;
}

export interface MotView {
  readonly game: 'mot';
  readonly cells: readonly (MotCardView | null)[];
  /** The cards just under the discard, the highest first. */
  readonly underDiscard: readonly Face[];
  /** So few cells are free that the table marks them. */
  readonly crowded: boolean;
  /** Drawing now would lose, so the table asks first. */
  readonly drawLoses: boolean;
  readonly outcome: Outcome | undefined;
  readonly coach: CoachView | undefined;
  readonly array: readonly ArrayStep[] | undefined;
}

const FREE_CELLS_WARNED = 2;
const PILE_DEPTH = 3;

const RULES = [
  'You win when only the discard pile is left.',
  'You can play a card onto that pile if it has the same colour or the same number as the card on top. The last card then moves into the gap.',
  'You may draw a new card at any time, even if you could play one.',
  'When all eight positions are full, you lose if no card can be played, or if you draw.',
];

function underDiscard({ history }: Scene<MotState>): Face[] {
  const faces: Face[] = [];
  for (let move = history.played - 1; move >= 0 && faces.length < PILE_DEPTH; move--) {
    if (history.allMoves[move] === String(DRAW)) continue;
    faces.push(itemAt(history.stateAfter(move).position.cells, DISCARD).toFace());
  }
  return faces;
}

export class MotPresenter implements Presenter<MotState, MotView> {
  readonly game = mot;
  #coach: Coach | undefined;

  constructor(private readonly readOddsTable: () => PromiseLike<Uint8Array>) {}

  async prepare(aid: Aid): Promise<void> {
    if (NEEDS_COACH.includes(aid)) this.#coach ??= new Coach(await this.readOddsTable());
  }

  isHelped({ history, aids, copied }: Scene<MotState>): boolean {
    // A review tells nothing until the player has made a move of their own.
    const isReviewed = aids.has('review') && history.played > copied;
    return !history.outcome && (aids.has('hint') || aids.has('odds') || isReviewed);
  }

  async remarkOn(games: readonly FinishedGame[]): Promise<string | undefined> {
    return this.#coach && bestChoiceShare(this.#coach, games);
  }

  view(scene: Scene<MotState>): MotView {
    const { history } = scene;
    const { position, ids } = history.state;
    const { outcome } = history;
    const playable = outcome ? [] : playableCells(position);
    return {
      game: 'mot',
      cells: position.cells.map(
        (card, cell) =>
          card && { id: itemAt(ids, cell), face: card.toFace(), playable: playable.includes(cell) },
      ),
      underDiscard: underDiscard(scene),
      crowded: !outcome && CELL_COUNT - position.count <= FREE_CELLS_WARNED,
      drawLoses: position.count === CELL_COUNT,
      outcome,
      coach: this.#coach && coachView(this.#coach, scene),
      array: scene.aids.has('array') ? arrayStepsOf(scene) : undefined,
    };
  }

  announce(before: MotState, { move, state: { position } }: Turn<MotState>): string {
    const cell = Number(move);
    const nameAt = (index: number): string => itemAt(position.cells, index).toString();
    if (position.overflowed) return '';
    if (cell === DRAW) return `You drew ${nameAt(before.position.count)}.`;
    const gapFilled =
      cell < position.count ? `, and ${nameAt(cell)} moved to position ${cell}` : '';
    return `You played ${nameAt(DISCARD)}${gapFilled}.`;
  }

  advise(scene: Scene<MotState>): Advice {
    const { history, aids, retry } = scene;
    const hint = aids.has('hint') ? this.hint(scene) : undefined;
    const coaching = hint ?? (this.#coach && retry && retryFeedback(this.#coach, history, retry));
    const ending = endingOf(scene);
    if (!ending) return coaching ?? { text: nextStep(history.state.position) };
    return coaching ? { ...ending, text: `${coaching.title ?? ''} ${coaching.text}` } : ending;
  }

  hint({ history: { outcome, state } }: Scene<MotState>): Advice | undefined {
    const odds = outcome ? undefined : this.#coach?.oddsOf(state.position);
    return odds && hintOf(state.position, odds);
  }

  rules(): readonly string[] {
    return RULES;
  }

  label(history: History<MotState>): GameLabel {
    return { cards: cardsOf(history.stateAfter(0).position).map((card) => card.toFace()) };
  }

  readOut({ position }: MotState): string {
    const cards = cardsOf(position).map(
      (card, cell) =>
        `${cell === DISCARD ? 'Discard pile' : `Position ${cell}`}: ${card.toString()}.`,
    );
    const playable = outcomeOf(position) ? [] : playableCells(position);
    const choices =
      playable.length > 0
        ? `You can play position ${listed(playable, 'or')}.`
        : 'You cannot play any card.';
    return [...cards, choices, `You have ${freePositions(position)}.`].join(' ');
  }
}

function endingOf({ history }: Scene<MotState>): Advice | undefined {
  if (history.outcome === 'won') {
    return {
      title: 'Winner!',
      text: `You cleared the table in ${counted(history.played, 'move')}.`,
    };
  }
  const text = history.state.position.overflowed
    ? 'You drew when every position was full.'
    : 'Every position is full, and no card can be played.';
  return history.outcome && { title: 'You lost.', text };
}

function freePositions({ count }: Position): string {
  return counted(CELL_COUNT - count, 'free position');
}

function nextStep(position: Position): string {
  const discard = itemAt(position.cells, DISCARD);
  const [color, number] = [discard.getColor(), aNumber(discard)];
  const free = CELL_COUNT - position.count;
  if (free === 0) return `No position is free. Play a ${color} card or ${number}.`;
  const warning = free <= FREE_CELLS_WARNED ? ` You have only ${freePositions(position)}.` : '';
  return playableCells(position).length > 0
    ? `Play a ${color} card or ${number}, or draw.${warning}`
    : `No card is ${color} or ${number}, so draw.${warning}`;
}
