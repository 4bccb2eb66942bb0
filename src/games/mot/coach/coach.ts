import { mean } from '../../../core/lists';
import type { Position } from '../rules';
import { readOddsTable } from './oddsTable';
import { positionKey } from './positionKey';
import { choicesOf, successors } from './successors';

export interface Choice {
  readonly input: number;
  /** Of winning, with best play from then on. */
  readonly chance: number;
  /** As good as any other choice. Several can be. */
  readonly best: boolean;
}

export interface Odds {
  readonly win: number;
  readonly choices: readonly Choice[];
}

/** Chances closer than this differ only by the table's rounding. */
const TIE = 1e-9;

export function isTie(a: number, b: number): boolean {
  return Math.abs(a - b) <= TIE;
}

export function choiceOf({ choices }: Odds, move: string): Choice | undefined {
  return choices.find(({ input }) => String(input) === move);
}

/** Knows the exact chance of winning. It sees only the cards showing, never those to come. */
export class Coach {
  readonly #lookUp: (key: number) => number;
  /** A snapshot asks about one position several times, and a review about many again. */
  readonly #rated = new WeakMap<Position, Odds>();

  constructor(table: Uint8Array) {
    this.#lookUp = readOddsTable(table);
  }

  chanceOf(position: Position): number {
    return position.overflowed ? 0 : this.#lookUp(positionKey(position));
  }

  oddsOf(position: Position): Odds {
    const odds = this.#rated.get(position) ?? this.#rate(position);
    this.#rated.set(position, odds);
    return odds;
  }

  #rate(position: Position): Odds {
    const rated = choicesOf(position).map((input) => ({
      input,
      chance: mean(successors(position, input).map((next) => this.chanceOf(next))),
    }));
    const win = Math.max(...rated.map(({ chance }) => chance));
    return {
      win,
      choices: rated.map((choice) => ({ ...choice, best: isTie(choice.chance, win) })),
    };
  }
}
