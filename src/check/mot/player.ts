// Steers each game towards the cases that have not come up yet.

import { range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import type { Choice, Coach } from '../../games/mot/coach/coach';
import { CELL_COUNT, DRAW, outcomeOf, playableCells, type Position } from '../../games/mot/rules';
import type { Player } from '../referee';
import type { Scorecard } from '../scorecard';
import { caseOf } from './cases';
import { MOT_CHECKS, type MotCheck } from './checks';
import type { MotTurn } from './nextPosition';
import { varietyOf } from './variety';

const MAX_GAMES = 30;
const MAX_FAILED_GAMES = 3;
/** Games in a row that showed nothing new, as happens when the deal repeats. */
const MAX_IDLE_GAMES = 8;
/** After this many moves a game stops waiting for a rare card, and heads for its end. */
const PATIENCE = 200;
/** How long to go on for nine cards of which only the last can be played. */
const GAMES_FOR_LONE_PLAY = 10;
const TIMES_REFUSED = 4;
const REFUSALS: MotCheck[] = ['invalid-range', 'invalid-empty', 'invalid-mismatch'];
const PLAYS: MotCheck[] = [
  'match-color',
  'match-number',
  'match-both',
  'move-first',
  'move-middle',
  'move-last',
];

export class MotPlayer implements Player<MotTurn> {
  readonly #random = seededRandom('checker', 'steering');
  #failedGames = 0;
  #idleGames = 0;
  #progress = '';
  #justProbed = false;
  #sawLonePlay = false;

  constructor(
    private readonly scorecard: Scorecard,
    private readonly coach: Coach,
  ) {}

  wantsGame(): boolean {
    const { scorecard } = this;
    const isStopped = scorecard.hasFailed('opening') || this.#failedGames >= MAX_FAILED_GAMES;
    if (isStopped || scorecard.deals.length >= MAX_GAMES || this.#idleGames >= MAX_IDLE_GAMES) {
      return false;
    }
    return this.#openChecks().length > 0 || this.#seeksLonePlay;
  }

  gameEnded(wasRight: boolean): void {
    if (!wasRight && this.scorecard.failureCount > 0) this.#failedGames++;
    const cards = this.#wants('variety') ? varietyOf(this.scorecard.deals).cards : 0;
    const progress = `${this.#openChecks().join()} ${cards}`;
    this.#idleGames =
      progress === this.#progress && varietyOf(this.scorecard.deals).repeats
        ? this.#idleGames + 1
        : 0;
    this.#progress = progress;
  }

  nextInput({ position }: MotTurn, movesMade: number): string | undefined {
    if (movesMade > 2 * PATIENCE) return undefined;
    if (outcomeOf(position)) return String(DRAW);
    this.#sawLonePlay ||= playableCells(position)[0] === CELL_COUNT - 1;
    // A real move between two invalid inputs shows that the first changed nothing.
    const probe = this.#justProbed ? undefined : this.#probe(position);
    this.#justProbed = probe !== undefined;
    return String(probe ?? this.#move(position, movesMade < PATIENCE));
  }

  /** A search for a play that stops one cell short shows only when that cell has the only one. */
  get #seeksLonePlay(): boolean {
    const { deals, failureCount } = this.scorecard;
    return !this.#sawLonePlay && failureCount === 0 && deals.length < GAMES_FOR_LONE_PLAY;
  }

  #openChecks(): string[] {
    return Object.keys(MOT_CHECKS).filter((check) => this.#wants(check));
  }

  #wants(check: string): boolean {
    if (check === 'variety') {
      const { unseen, absent } = varietyOf(this.scorecard.deals);
      return unseen.length > 0 && absent.length === 0;
    }
    const times = check.startsWith('invalid') ? TIMES_REFUSED : 1;
    return !this.scorecard.hasFailed(check) && this.scorecard.timesPassed(check) < times;
  }

  #probe(position: Position): number | undefined {
    const tries = (check: MotCheck): number => this.scorecard.timesPassed(check);
    // Python counts a negative index from the end, so that is aimed at a card which would match.
    // Never -1, though, which some programs offer as a way to quit.
    const [cell] = playableCells(position).filter((playable) => playable < position.count - 1);
    const outOfRange = [CELL_COUNT, 12, cell && cell - position.count, cell && cell - CELL_COUNT];
    const beyond = outOfRange[tries('invalid-range')];
    const inputs = [...(beyond === undefined ? [] : [beyond]), ...range(CELL_COUNT)];
    return REFUSALS.filter((check) => this.#wants(check))
      .sort((a, b) => tries(a) - tries(b))
      .flatMap((check) =>
        inputs.filter((input) => caseOf(position, String(input)).check === check),
      )[0];
  }

  #move(position: Position, isPatient: boolean): number {
    const wants = (...checks: MotCheck[]): boolean => checks.some((check) => this.#wants(check));
    const plays = this.#safePlays(position);
    const useful = plays.find(({ proves }) => wants(...proves));
    const isFull = position.count === CELL_COUNT;
    // Winning now would end a game that still has more to show.
    if (useful && (position.count > 2 || wants('win'))) return useful.input;

    const draw = this.coach
      .oddsOf(position)
      .choices.filter(({ input }) => input === DRAW && !isFull);
    const choices: Choice[] = [...plays, ...draw].sort((a, b) => b.chance - a.chance);
    const best = choices[0]?.input ?? DRAW;
    // The same deal and the same steering would only give the same game again.
    if (this.#idleGames > 0 && this.#random(4) === 0) {
      return choices[this.#random(choices.length || 1)]?.input ?? DRAW;
    }

    if (isPatient && (wants('position-8', 'nine-playable') || this.#seeksLonePlay)) {
      return isFull ? best : DRAW;
    }
    if (isPatient && wants(...PLAYS, ...REFUSALS, 'draw', 'variety')) {
      return position.count <= 4 ? DRAW : best;
    }
    if (wants('win')) return best;
    if (wants('draw-at-nine') || !isFull) return DRAW;
    return choices.at(-1)?.input ?? DRAW;
  }

  /** The plays that do not run into a fault that is already known. */
  #safePlays(position: Position): (Choice & { proves: MotCheck[] })[] {
    const { scorecard } = this;
    return this.coach.oddsOf(position).choices.flatMap((choice) => {
      const move = caseOf(position, String(choice.input));
      if (
        move.kind !== 'play' ||
        [move.check, ...move.proves].some((check) => scorecard.hasFailed(check))
      ) {
        return [];
      }
      // Position 8 is tried only with a kind of match that works elsewhere, to tell the two apart.
      const [match = ''] = move.proves;
      return move.accepts === 'position-8' && scorecard.timesPassed(match) === 0
        ? []
        : [{ ...choice, proves: move.proves }];
    });
  }
}
