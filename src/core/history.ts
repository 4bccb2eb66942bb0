import type { Deal, Game, Outcome, Turn } from './game';
import { itemAt } from './lists';
import { failure, success, type Result } from './result';
import { quoted } from './text';

/** One game: its deal, its moves, and how many of them are in play rather than undone. */
export class History<State> {
  readonly #moves: string[] = [];
  /** `#states[n]` is the state after n moves. */
  readonly #states: State[];
  #played = 0;

  private constructor(
    readonly game: Game<State>,
    readonly deal: Deal,
    opening: State,
  ) {
    this.#states = [opening];
  }

  /** Deals and plays `moves` through the rules, so an impossible game cannot be loaded. */
  static of<State>(
    game: Game<State>,
    deal: Deal,
    moves: readonly string[] = [],
  ): Result<History<State>> {
    const opening = game.start(deal);
    if (!opening.ok) return opening;
    const history = new History(game, deal, opening.value);
    for (const [index, move] of moves.entries()) {
      if (!history.play(move).ok) {
        return failure(`Move ${index + 1}, ${quoted(move)}, is not allowed by the rules.`);
      }
    }
    return success(history);
  }

  get played(): number {
    return this.#played;
  }

  get state(): State {
    return this.stateAfter(this.#played);
  }

  get outcome(): Outcome | undefined {
    return this.game.outcome(this.state);
  }

  /** Every move, the undone ones too. */
  get allMoves(): readonly string[] {
    return this.#moves;
  }

  /** The moves that lead to the current state. */
  get line(): string[] {
    return this.#moves.slice(0, this.#played);
  }

  get canUndo(): boolean {
    return this.#played > 0;
  }

  get canRedo(): boolean {
    return this.#played < this.#moves.length;
  }

  stateAfter(moveCount: number): State {
    return itemAt(this.#states, moveCount);
  }

  /** A refused input changes nothing, so redo survives it. */
  play(input: string): Result<Turn<State>> {
    if (this.outcome) return failure('The game is over.');
    const turn = this.game.play(this.state, input);
    if (!turn.ok) return turn;
    this.forgetUndone();
    this.#moves.push(turn.value.move);
    this.#states.push(turn.value.state);
    this.#played++;
    return turn;
  }

  undo(): void {
    if (this.canUndo) this.#played--;
  }

  redo(): void {
    if (this.canRedo) this.#played++;
  }

  forgetUndone(): void {
    this.#moves.length = this.#played;
    this.#states.length = this.#played + 1;
  }
}
