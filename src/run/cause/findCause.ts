// Finds the lines at which a small change mends a failure. docs/explanations.md has the whole story.

import pLimit from 'p-limit';
import { changesTo, lineOfChange, type Change } from '../../check/explain/cause/changes';
import type { Mending } from '../../check/explain/cause/verdict';
import type { ProgramCode } from '../../check/explain/syntax/programCode';
import { CARD_STAGE } from '../../check/judge/rubric';
import type { Scorecard } from '../../check/judge/scorecard';
import type { CheckResult, Report } from '../../check/report/report';
import { typing, type CheckRun } from '../play/playGame';
import type { Copier, Copy } from './copier';
import type { Script, Trial, Trials } from './trials';

/** These bounds count work and not time, so a busy machine finds the same cause. */
const MAX_CHANGES = 2800;
const MAX_CHECKS = 30;
const MAX_CHECKS_OF_A_LINE = 6;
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
  /** Games of the unchanged copy: those that show the failure, and some that went right. */
  readonly #wrongGames = new Map<Script, Scorecard>();
  readonly #rightGames = new Map<Script, Scorecard>();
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
      .filter(({ node }) => lead.stage !== CARD_STAGE || node.within('class')?.name === 'Card')
      .slice(0, MAX_CHANGES);
    const T0 = performance.now();
    const [copies, isAlike] = await Promise.all([copier.changed(changes), this.#playUnchanged()]);
    if (!isAlike) {
      if (process.env.MOT_DEBUG) console.error('SEARCH baseline differs');
      return [];
    }
    const T1 = performance.now();
    trials.tighten();
    const sifted = await pLimit(trials.lanes).map(changes, async (change): Promise<Survivor[]> => {
      const copy = copies.get(change);
      const scorecard = copy && (await this.#sift(copy));
      const isAlive = copy && scorecard && !this.#isBroken(scorecard);
      return isAlive ? [{ change, copy, isClean: scorecard.failureCount === 0 }] : [];
    });
    const survivors = sifted.flat();
    const T2 = performance.now();
    const r = await this.#prove(
      survivors.toSorted((a, b) => Number(b.isClean) - Number(a.isClean)),
    );
    if (process.env.MOT_DEBUG) {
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
            m.isFaithful,
            m.change.edits
              .map((e) => m.change.node.source.text.slice(e.start, e.end) + '→' + e.text)
              .join(),
          ]),
        ),
      );
    }
    return r;
  }

  /** Says whether the unchanged copy fails as the program did. If not, no copy proves anything. */
  async #playUnchanged(): Promise<boolean> {
    const { checkRun, trials, unchanged, lead } = this.inquiry;
    if (lead.stage === CARD_STAGE) return (await trials.callCard(unchanged)).hasFailed(lead.id);
    const games: Trial[] = [];
    const scorecard = await trials.check(unchanged, checkRun.seed, (game) => {
      games.push(game);
      return false;
    });
    const { played } = scorecard.failureOf(lead.id) ?? {};
    const wrong = played
      ? [
          await trials.play(
            unchanged,
            { seed: checkRun.seed, game: played.game },
            typing(played.inputs),
          ),
        ]
      : games.slice(0, TELLING_GAMES);
    const right = games
      .filter((game) => game.scorecard.failureCount === 0)
      .sort((a, b) => Number(b.wasRight) - Number(a.wasRight))
      .slice(0, RIGHT_GAMES);
    for (const [trialsOfKind, kept] of [
      [wrong, this.#wrongGames],
      [right, this.#rightGames],
    ] as const) {
      for (const { script } of trialsOfKind) {
        kept.set(script, await trials.replay(unchanged, script));
      }
    }
    return scorecard.hasFailed(lead.id);
  }

  /** A quick test. It gives nothing for a copy that does just what the program does. */
  #sift(copy: Copy): Promise<Scorecard | undefined> {
    const { trials, lead } = this.inquiry;
    return lead.stage === CARD_STAGE
      ? trials.callCard(copy)
      : this.#difference(copy, this.#wrongGames);
  }

  /** The first of these games that goes otherwise with this copy. */
  async #difference(
    copy: Copy,
    games: ReadonlyMap<Script, Scorecard>,
  ): Promise<Scorecard | undefined> {
    for (const [script, before] of games) {
      const after = await this.inquiry.trials.replay(copy, script);
      if (after !== before) return after;
    }
    return undefined;
  }

  /** Those that leave the right games alone go first, and one of them outweighs any that does not. */
  async #prove(survivors: readonly Survivor[]): Promise<Mending[]> {
    const mendings: Mending[] = [];
    const checked: Survivor[] = [];
    const queue = survivors.map((survivor) => ({ ...survivor, isFaithful: true }));
    for (const survivor of queue) {
      const { change, copy, isClean, isFaithful } = survivor;
      const isOnLine = ({ change: other }: { change: Change }): boolean =>
        other.node.source === change.node.source && lineOfChange(other) === lineOfChange(change);
      const outweighs = (it: Mending): boolean =>
        isOnLine(it) || !isClean || (it.isFaithful && !isFaithful && it.change.rank <= change.rank);
      const isSpent =
        checked.length >= MAX_CHECKS ||
        checked.filter(isOnLine).length >= MAX_CHECKS_OF_A_LINE ||
        (!isClean && checked.filter((it) => !it.isClean).length >= MAX_PARTIAL_CHECKS);
      if (isSpent || mendings.some((it) => it.isWhole && !it.addsNote && outweighs(it))) continue;
      const changed = isFaithful ? await this.#difference(copy, this.#rightGames) : undefined;
      if (changed && !this.#isBroken(changed)) queue.push({ ...survivor, isFaithful: false });
      if (changed ?? (await this.#isTrapped(copy))) continue;
      checked.push(survivor);
      const extent = await this.#check(copy, isFaithful && this.#rightGames.size > 0);
      if (extent) mendings.push({ change, isFaithful, ...extent });
    }
    return mendings;
  }

  async #isTrapped(copy: Copy): Promise<boolean> {
    for (const trap of this.#traps) {
      if (this.#isBroken(await this.inquiry.trials.replay(copy, trap))) return true;
    }
    return false;
  }

  /** A copy that may deal other cards may just be lucky, so it is checked under a second seed too. */
  async #check(
    copy: Copy,
    dealsAlike: boolean,
  ): Promise<Pick<Mending, 'isWhole' | 'addsNote'> | undefined> {
    const { checkRun, trials, report, lead } = this.inquiry;
    const card = copy.card && (await trials.callCard(copy));
    if (card && this.#isBroken(card)) return undefined;
    const wrong = report.checks.filter(({ status, cause }) => status === 'failed' && !cause);
    let addsNote = false;
    const needsOne = dealsAlike || lead.stage === CARD_STAGE;
    for (const seed of [checkRun.seed, ...(needsOne ? [] : [`${checkRun.seed} again`])]) {
      const scorecard = await trials.check(copy, seed, (game) => {
        const isBroken = this.#isBroken(game.scorecard);
        if (isBroken) this.#traps.push(game.script);
        return isBroken;
      });
      if (card) scorecard.add(card);
      const { checks, verdict, unfinished, notes, warnings } = scorecard.report();
      const hasPassed = (id: string): boolean =>
        checks.some((it) => it.id === id && it.status === 'passed');
      if (this.#isBroken(scorecard) || !this.#toMend.every(hasPassed)) return undefined;
      if (!(verdict === 'pass' || unfinished) || !wrong.every(({ id }) => hasPassed(id))) {
        return { isWhole: false, addsNote };
      }
      addsNote ||= notes.some((note) => !warnings.includes(note) && !report.notes.includes(note));
    }
    return { isWhole: true, addsNote };
  }

  #isBroken(scorecard: Scorecard): boolean {
    return scorecard.isUnchecked || this.#toPass.some((check) => scorecard.hasFailed(check));
  }
}
