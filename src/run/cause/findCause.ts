// Finds the lines at which a small change mends a failure.

import pLimit from 'p-limit';
import {
  changesTo,
  isOnTheWay,
  lineOfChange,
  type Change,
} from '../../check/explain/cause/changes';
import type { Mending, Searched } from '../../check/explain/cause/verdict';
import type { ProgramCode } from '../../check/explain/syntax/programCode';
import { CARD_STAGE } from '../../check/judge/rubric';
import type { Scorecard } from '../../check/judge/scorecard';
import type { CheckResult, Report } from '../../check/report/report';
import { typing, type CheckRun } from '../play/playGame';
import type { Copier, Copy } from './copier';
import type { Replayed, Script, Trial, Trials } from './trials';

/** These bounds count work and not time, so a busy machine finds the same cause. */
const MAX_CHANGES = 2800;
const MAX_CHECKS = 30;
const MAX_CHECKS_OF_A_LINE = 6;
const MAX_MENDINGS_OF_A_LINE = 3;
/** For changes after which something else is still wrong, as in a program with two mistakes. */
const MAX_PARTIAL_CHECKS = 5;
/** Where a failure shows only over many games, a change has to alter one of the first few. */
const TELLING_GAMES = 3;
const RIGHT_GAMES = 8;

export interface Inquiry {
  readonly checkRun: CheckRun;
  readonly code: ProgramCode;
  readonly copier: Copier;
  readonly trials: Trials;
  readonly unchanged: Copy;
  readonly report: Report;
  readonly lead: CheckResult;
}

/** A copy that plays the failing game otherwise than the program does. */
interface Sifted extends Replayed {
  readonly change: Change;
  readonly copy: Copy;
}

export function findCause(inquiry: Inquiry): Promise<Searched | undefined> {
  return new CauseSearch(inquiry).run();
}

class CauseSearch {
  /** The checks that a change has to mend, and those that it must not break. */
  readonly #toMend: readonly string[];
  readonly #toKeep: readonly string[];
  /** Games of the unchanged copy: those that show the failure, and some that went right. */
  readonly #wrongGames = new Map<Script, Scorecard>();
  readonly #rightGames = new Map<Script, Scorecard>();
  /** The branches that the unchanged copy takes in its right games, and up to the failure. */
  #reached: readonly number[] = [];
  /** Those that it takes where it fails. */
  #way: readonly number[] | undefined;
  /** Games that have shown a change to be wrong, and may spare a whole check of the next. */
  readonly #traps: Script[] = [];

  constructor(private readonly inquiry: Inquiry) {
    const { report, lead, checkRun } = inquiry;
    // A program that never began has shown that it runs only once it has dealt.
    const first = lead.id === 'runs' ? Object.keys(checkRun.assignment.checks).slice(0, 1) : [];
    this.#toMend = [lead.id, ...first];
    this.#toKeep = report.checks.filter(({ status }) => status === 'passed').map(({ id }) => id);
  }

  async run(): Promise<Searched | undefined> {
    const { checkRun, code, copier, trials, lead } = this.inquiry;
    const changes = (await changesTo(copier.files, code, checkRun.assignment.constants))
      .filter(({ node }) => lead.stage !== CARD_STAGE || node.within('class')?.name === 'Card')
      .slice(0, MAX_CHANGES);
    const [copies, isAlike] = await Promise.all([copier.changed(changes), this.#playUnchanged()]);
    if (!isAlike) return undefined;
    trials.tighten();
    const sifted = await pLimit(trials.lanes).map(changes, async (change): Promise<Sifted[]> => {
      const isRun = !this.#way || isOnTheWay(change, this.#way, code);
      const copy = isRun ? copies.get(change) : undefined;
      const replayed = copy && (await this.#sift(copy));
      return copy && replayed ? [{ change, copy, ...replayed }] : [];
    });
    const harmless = sifted.flat().filter(({ scorecard }) => !fails(scorecard, this.#toKeep));
    const survivors = harmless
      .filter(({ scorecard }) => !this.#isBroken(scorecard))
      .sort(
        (a, b) =>
          this.#promiseOf(b) - this.#promiseOf(a) ||
          a.change.rank - b.change.rank ||
          b.reached.length - a.reached.length,
      );
    const mendings = await this.#prove(survivors);
    const changesOf = (some: readonly Sifted[]): Change[] => some.map(({ change }) => change);
    return { mendings, bearing: changesOf(harmless), helping: changesOf(survivors) };
  }

  /** Says whether the unchanged copy fails as the program did. If not, no copy proves anything. */
  async #playUnchanged(): Promise<boolean> {
    const { checkRun, trials, unchanged, lead } = this.inquiry;
    const { seed } = checkRun;
    if (lead.stage === CARD_STAGE) return (await trials.callCard(unchanged)).hasFailed(lead.id);
    const { scorecard, games } = await trials.check(unchanged, seed);
    const { played } = scorecard.failureOf(lead.id) ?? {};
    const wrong = played
      ? [await trials.play(unchanged, { seed, game: played.game }, typing(played.inputs))]
      : games.slice(0, TELLING_GAMES);
    const right = games
      .filter(isClean)
      .sort((a, b) => Number(b.wasRight) - Number(a.wasRight))
      .slice(0, RIGHT_GAMES);
    this.#way = branchesOf(wrong);
    this.#reached = branchesOf([...(played ? wrong : []), ...right]);
    for (const game of [...wrong, ...right]) {
      const kept = this.#wrongGames.size < wrong.length ? this.#wrongGames : this.#rightGames;
      kept.set(game.script, (await trials.replay(unchanged, game.script)).scorecard);
    }
    return scorecard.hasFailed(lead.id);
  }

  /** A quick test. It gives nothing for a copy that does just what the program does. */
  async #sift(copy: Copy): Promise<Replayed | undefined> {
    const { trials, lead } = this.inquiry;
    if (lead.stage !== CARD_STAGE) return this.#difference(copy, this.#wrongGames);
    return { scorecard: await trials.callCard(copy), reached: [] };
  }

  /** The first of these games that goes otherwise with this copy. */
  async #difference(
    copy: Copy,
    games: ReadonlyMap<Script, Scorecard>,
  ): Promise<Replayed | undefined> {
    for (const [script, before] of games) {
      const after = await this.inquiry.trials.replay(copy, script);
      if (after.scorecard !== before) return after;
    }
    return undefined;
  }

  /** Whole checks are few, so they go to the copies that have shown the most. */
  #promiseOf(sifted: Sifted): number {
    const { lead } = this.inquiry;
    const [before] = this.#wrongGames.values();
    const hasMended = lead.played
      ? sifted.scorecard.timesPassed(lead.id) > (before?.timesPassed(lead.id) ?? 0)
      : String(sifted.scorecard.deals) !== String(before?.deals);
    return 2 * Number(isClean(sifted)) + Number(hasMended);
  }

  /** Those that leave the right games alone go first, and one of them outweighs any that does not. */
  async #prove(survivors: readonly Sifted[]): Promise<Mending[]> {
    const mendings: Mending[] = [];
    const checked: Sifted[] = [];
    const queue = survivors.map((survivor) => ({ ...survivor, isFaithful: true }));
    for (const survivor of queue) {
      const { change, copy, isFaithful } = survivor;
      const isOnLine = ({ change: other }: { change: Change }): boolean =>
        other.node.source === change.node.source && lineOfChange(other) === lineOfChange(change);
      const outweighs = (it: Mending): boolean =>
        isOnLine(it) ||
        !isClean(survivor) ||
        (it.isFaithful && !isFaithful && it.change.rank <= change.rank);
      const isSpent =
        checked.length >= MAX_CHECKS ||
        checked.filter(isOnLine).length >= MAX_CHECKS_OF_A_LINE ||
        mendings.filter(isOnLine).length >= MAX_MENDINGS_OF_A_LINE ||
        (!isClean(survivor) && checked.filter((it) => !isClean(it)).length >= MAX_PARTIAL_CHECKS);
      if (isSpent || mendings.some((it) => it.isWhole && !it.mayHide && outweighs(it))) continue;
      const changed = isFaithful ? await this.#difference(copy, this.#rightGames) : undefined;
      if (changed && !this.#isBroken(changed.scorecard)) {
        queue.push({ ...survivor, isFaithful: false });
      }
      if (changed ?? (await this.#isTrapped(copy))) continue;
      checked.push(survivor);
      const mending = await this.#check(change, copy, isFaithful);
      if (mending) mendings.push(mending);
    }
    return mendings;
  }

  async #isTrapped(copy: Copy): Promise<boolean> {
    for (const trap of this.#traps) {
      if (this.#isBroken((await this.inquiry.trials.replay(copy, trap)).scorecard)) return true;
    }
    return false;
  }

  async #check(change: Change, copy: Copy, isFaithful: boolean): Promise<Mending | undefined> {
    const { checkRun, trials, report, lead } = this.inquiry;
    const card = copy.card && (await trials.callCard(copy));
    if (card && this.#isBroken(card)) return undefined;
    // A copy that deals other cards may just be lucky, so it is checked under a second seed too.
    const needsOne = (isFaithful && this.#rightGames.size > 0) || lead.stage === CARD_STAGE;
    const [reports, played]: [Report[], Trial[]] = [[], []];
    for (const seed of [checkRun.seed, ...(needsOne ? [] : [`${checkRun.seed} again`])]) {
      const { scorecard, games, trap } = await trials.check(copy, seed, (it) => this.#isBroken(it));
      if (trap) this.#traps.push(trap);
      if (card) scorecard.add(card);
      const after = scorecard.report();
      if (this.#isBroken(scorecard) || !this.#toMend.every((id) => hasPassed(after, id))) {
        return undefined;
      }
      reports.push(after);
      played.push(...games);
    }
    const wrong = report.checks.filter(({ status, cause }) => status === 'failed' && !cause);
    const reached = new Set(branchesOf(played));
    // Where the program never got to a stage, a note on that stage is no news.
    const hasSeenAll = report.stages.every(({ id }) =>
      report.checks.some(({ status, stage }) => stage === id && status !== 'not-reached'),
    );
    const isNew = (note: string, { warnings }: Report): boolean =>
      hasSeenAll && !report.notes.includes(note) && !(isFaithful && warnings.includes(note));
    return {
      change,
      isFaithful,
      reached,
      isWhole: reports.every(
        (it) =>
          (it.verdict === 'pass' || it.unfinished) && wrong.every(({ id }) => hasPassed(it, id)),
      ),
      mayHide:
        reports.some((it) => it.notes.some((note) => isNew(note, it))) ||
        this.#reached.some((branch) => !reached.has(branch)),
    };
  }

  #isBroken(scorecard: Scorecard): boolean {
    return fails(scorecard, [...this.#toMend, ...this.#toKeep]);
  }
}

function fails(scorecard: Scorecard, checks: readonly string[]): boolean {
  return scorecard.isUnchecked || checks.some((check) => scorecard.hasFailed(check));
}

function isClean({ scorecard }: { readonly scorecard: Scorecard }): boolean {
  return scorecard.failureCount === 0;
}

function hasPassed({ checks }: Report, id: string): boolean {
  return checks.some((check) => check.id === id && check.status === 'passed');
}

function branchesOf(games: readonly Trial[]): number[] {
  return games.flatMap(({ answer }) => answer?.reached ?? []);
}
