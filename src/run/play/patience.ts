const LEAST_MILLISECONDS = 1000;
const TIMES_THE_SLOWEST = 4;

/** How long the games of one check wait for an answer. Only the first hang gets the whole limit. */
export class Patience {
  #slowest = 0;
  #hasHung = false;
  #isOver = false;

  constructor(
    /** In seconds. */
    readonly timeLimit: number,
    readonly isForPerson = false,
  ) {}

  get milliseconds(): number {
    if (this.#isOver) return 0;
    const afterHang = Math.max(LEAST_MILLISECONDS, TIMES_THE_SLOWEST * this.#slowest);
    return Math.min(this.timeLimit * 1000, this.#hasHung ? afterHang : Infinity);
  }

  /** A program that is busy now counts as stuck. */
  end(): void {
    this.#isOver = true;
  }

  noteAnswer(milliseconds: number, hasHung: boolean): void {
    if (hasHung) this.#hasHung = true;
    else this.#slowest = Math.max(this.#slowest, milliseconds);
  }
}
