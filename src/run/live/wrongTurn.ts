// A wrong turn of a live game as a report, so that it is explained and drawn as a check's would be.

import type { Fault } from '../../check/judge/referee';
import { Scorecard } from '../../check/judge/scorecard';
import type { Report } from '../../check/report/report';
import { FailureExplainer, quoteLines } from '../explainFailures';
import type { CheckRun } from '../play/playGame';
import type { Processes } from '../process/processes';
import type { LiveGame } from './liveGame';

/** The player need not wait for the line, so a slow machine may take long over it. */
const MOST_MILLISECONDS = 60_000;

export class WrongTurn {
  report: Report;
  /** Its line is still being looked for. */
  isLooking = false;
  readonly #scorecard: Scorecard;
  readonly #cancel = new AbortController();
  #explainer: FailureExplainer | undefined;
  #processes: Processes | undefined;

  /** `unseen` is where the game can be played again. */
  constructor(
    private readonly fault: Fault,
    game: LiveGame,
    private readonly unseen: () => Promise<CheckRun>,
  ) {
    const { assignment, program } = game.setting;
    const scorecard = (this.#scorecard = new Scorecard(assignment));
    scorecard.code = program.code;
    // What else works tells a stage that is wrong from one that is not written yet.
    for (const check of game.passed) scorecard.pass(check);
    scorecard.record(fault.check, fault, {
      played: { game: game.launch.game, inputs: game.inputs },
    });
    this.report = this.#reportNow();
    this.isLooking = program.traced !== undefined;
  }

  /** A crash means little to a beginner until it is explained. */
  get needsExplaining(): boolean {
    return this.fault.cause === 'trouble' || this.fault.cause === 'compile-error';
  }

  /** Adds what the code alone tells. */
  async explain(): Promise<void> {
    const setting = await this.unseen();
    const code = await setting.program.readCode?.();
    if (!code) return;
    this.#processes = setting.processes.branch(this.#cancel.signal);
    const own = { ...setting, processes: this.#processes };
    this.#explainer = new FailureExplainer(own, this.#scorecard, code);
    this.#explainer.explainFromCode();
    await this.#renew();
  }

  /** Plays the game again out of sight, for the line and for the values of a crash. */
  async lookFurther(resources: string): Promise<void> {
    try {
      if (!this.#explainer?.canLookFurther) return;
      await this.#explainer.lookFurther({ resources, lanes: 0, milliseconds: MOST_MILLISECONDS });
      await this.#renew();
    } finally {
      this.isLooking = false;
      await this.#processes?.close();
    }
  }

  cancel(): void {
    this.#cancel.abort();
  }

  async #renew(): Promise<void> {
    await quoteLines(this.#scorecard);
    this.report = this.#reportNow();
  }

  #reportNow(): Report {
    return { ...this.#scorecard.report(), seed: '' };
  }
}
