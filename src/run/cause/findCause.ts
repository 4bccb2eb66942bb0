// Finds the lines at which a small change mends a failure. docs/explanations.md has the whole story.

import { changesTo, lineOfChange, type Change } from '../../check/explain/cause/changes';
import type { Mending } from '../../check/explain/cause/verdict';
import type { ProgramCode } from '../../check/explain/syntax/programCode';
import { CARD_STAGE } from '../../check/judge/rubric';
import type { Scorecard } from '../../check/judge/scorecard';
import type { CheckResult, Report } from '../../check/report/report';
import { typing, type CheckRun } from '../play/playGame';
import type { Copier, Copy } from './copier';
import type { Script, Trials } from './trials';

/** These bounds count work and not time, so a busy machine finds the same cause. */
const MAX_CHANGES = 2800;
const MAX_CHECKS = 30;
const MAX_CHECKS_OF_A_LINE = 6;
/** For changes after which something else is still wrong, as in a program with two mistakes. */
const MAX_PARTIAL_CHECKS = 5;
/** Where a failure shows only over many games, a change has to alter one of the first few. */
const TELLING_GAMES = 3;

export interface Inquiry {
  readonly checkRun: CheckRun;
  readonly code: ProgramCode;
  readonly copier: Copier;
  readonly trials: Trials;
  readonly unchanged: Copy;
  readonly report: Report;
  readonly lead: CheckResult;
}

interface Survivor {
  readonly change: Change;
  readonly copy: Copy;
  /** Nothing at all went wrong in the games that it has been through. */
  readonly isClean: boolean;
}

export function findMendings(inquiry: Inquiry): Promise<Mending[]> {
  return new CauseSearch(inquiry).run();
}

class CauseSearch {
  /** The checks that a change has to mend, and with them those that it must not break. */
  readonly #toMend: readonly string[];
  readonly #toPass: readonly string[];
  /** Games that have shown a change to be wrong, and may spare a whole check of the next. */
  readonly #traps: Script[] = [];

  constructor(private readonly inquiry: Inquiry) {
    const { report, lead, checkRun } = inquiry;
    // A program that never began has shown that it runs only once it has dealt.
    const first = lead.id === 'runs' ? Object.keys(checkRun.assignment.checks).slice(0, 1) : [];
    this.#toMend = [lead.id, ...first];
    const passed = report.checks.filter(({ status }) => status === 'passed');
    this.#toPass = [...this.#toMend, ...passed.map(({ id }) => id)];
  }

  async run(): Promise<Mending[]> {
    const { checkRun, code, copier, trials, lead } = this.inquiry;
    const changes = changesTo(copier.files, code, checkRun.assignment.constants)
      .filter((change) => lead.stage !== CARD_STAGE || isInCard(change))
      .slice(0, MAX_CHANGES);
    const T0 = performance.now();
    const [copies, sift] = await Promise.all([copier.changed(changes), this.#siever()]);
    if (!sift) return [];
    const T1 = performance.now();
    trials.tighten();
    const survivors: Survivor[] = [];
    for (const change of changes) {
      const copy = copies.get(change);
      const games = copy && (await sift(copy));
      if (copy && games && !games.some((game) => this.#isBroken(game))) {
        survivors.push({
          change,
          copy,
          isClean: games.every(({ failureCount }) => failureCount === 0),
        });
      }
    }
    const T2 = performance.now();
    const r = await this.#prove(
      survivors.toSorted((a, b) => Number(b.isClean) - Number(a.isClean)),
    );
    if (process.env.MOT_DEBUG)
      console.error(
        'SEARCH',
        changes.length,
        copies.size,
        'surv',
        survivors.length,
        survivors.filter((s) => s.isClean).length,
        'ms',
        Math.round(T0),
        Math.round(T1 - T0),
        Math.round(T2 - T1),
        Math.round(performance.now() - T2),
        JSON.stringify(
          r.map((m) => [
            lineOfChange(m.change),
            m.change.rank,
            m.isWhole,
            m.change.edits
              .map((e) => m.change.node.source.text.slice(e.start, e.end) + '→' + e.text)
              .join(),
          ]),
        ),
      );
    return r;
  }

  /**
   * A quick test, which gives nothing for a copy that does just what the program does. There is
   * none if the unchanged copy does not fail as the program did.
   */
  async #siever(): Promise<((copy: Copy) => Promise<Scorecard[] | undefined>) | undefined> {
    const { checkRun, trials, unchanged, lead } = this.inquiry;
    if (lead.stage === CARD_STAGE) {
      const isSame = (await trials.callCard(unchanged)).hasFailed(lead.id);
      return isSame ? async (copy) => [await trials.callCard(copy)] : undefined;
    }
    const { seed } = checkRun;
    const { played } = lead;
    const scripts: Script[] = [];
    const scorecard = played
      ? await trials
          .play(unchanged, { seed, ...played }, typing(played.inputs))
          .then((trial) => (scripts.push(trial.script), trial.scorecard))
      : await trials.check(unchanged, seed, ({ script }) => scripts.push(script) < 0);
    if (process.env.MOT_DEBUG && !scorecard.hasFailed(lead.id)) console.error('SEARCH baseline differs', scorecard.report().headline);
 if (!scorecard.hasFailed(lead.id)) return undefined;
    const before = new Map<Script, Scorecard>();
    for (const script of scripts.slice(0, TELLING_GAMES))
      before.set(script, await trials.replay(unchanged, script));
    return async (copy) => {
      for (const [script, same] of before) {
        const game = await trials.replay(copy, script);
        if (game !== same) return [game];
      }
      return undefined;
    };
  }

  async #prove(survivors: readonly Survivor[]): Promise<Mending[]> {
    const mendings: Mending[] = [];
    const checked: Survivor[] = [];
    for (const survivor of survivors) {
      const { change, isClean } = survivor;
      const isOnLine = (other: { change: Change }): boolean =>
        other.change.node.source === change.node.source &&
        lineOfChange(other.change) === lineOfChange(change);
      const isSettled = mendings.some((it) => it.isWhole && (isOnLine(it) || !isClean));
      const isSpent =
        checked.length >= MAX_CHECKS ||
        checked.filter(isOnLine).length >= MAX_CHECKS_OF_A_LINE ||
        (!isClean && checked.filter((it) => !it.isClean).length >= MAX_PARTIAL_CHECKS);
      if (isSettled || isSpent || (await this.#isTrapped(survivor.copy))) continue;
      checked.push(survivor);
      const mending = await this.#check(survivor);
      if (mending) mendings.push(mending);
    }
    return mendings;
  }

  async #isTrapped(copy: Copy): Promise<boolean> {
    for (const trap of this.#traps) {
      if (this.#isBroken(await this.inquiry.trials.replay(copy, trap))) return true;
    }
    return false;
  }

  /** Under a second seed too, since a change that only deals other cards may have been lucky. */
  async #check({ change, copy }: Survivor): Promise<Mending | undefined> {
    const { checkRun, trials, report } = this.inquiry;
    const card = copy.card && (await trials.callCard(copy));
    if (card && this.#isBroken(card)) return undefined;
    const wrong = report.checks.filter(({ status, cause }) => status === 'failed' && !cause);
    let isWhole = true;
    for (const seed of [checkRun.seed, `${checkRun.seed} again`]) {
      const scorecard = await trials.check(copy, seed, (game) => {
        const isBroken = this.#isBroken(game.scorecard);
        if (isBroken) this.#traps.push(game.script);
        return isBroken;
      });
      if (card) scorecard.add(card);
      const { checks, verdict, unfinished } = scorecard.report();
      const hasPassed = (id: string): boolean =>
        checks.some((it) => it.id === id && it.status === 'passed');
      if (this.#isBroken(scorecard) || !this.#toMend.every(hasPassed)) return undefined;
      isWhole &&= (verdict === 'pass' || unfinished) && wrong.every(({ id }) => hasPassed(id));
      if (!isWhole) break;
    }
    return { change, isWhole };
  }

  #isBroken(scorecard: Scorecard): boolean {
    return scorecard.isUnchecked || this.#toPass.some((check) => scorecard.hasFailed(check));
  }
}

function isInCard({ node }: Change): boolean {
  return node.within('class')?.name === 'Card';
}
