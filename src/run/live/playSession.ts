// A person's games against their own program. Nothing can be taken back inside a running program,
// so an undo, or a return after an edit, starts it afresh with the same seed and types the same lines.

import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { Assignment } from '../../check/assignment';
import { Scorecard } from '../../check/judge/scorecard';
import type { Divergence, LiveFacts } from '../../check/live/liveView';
import { leadOf, type Report } from '../../check/report/report';
import { quoteLines } from '../explainFailures';
import { recordFalseStart } from '../project/cannotStart';
import { LiveBuild, type BuildRequest } from './liveBuild';
import { LiveGame, type Showing, type TypedLine } from './liveGame';
import type { MoveToRecord } from './recordMove';
import { WrongTurn } from './wrongTurn';

/** `return` types every line again, to arrive at the same move. */
export type Start = LiveFacts['start'];

export interface Console {
  /** The program is about to start. */
  started(start: Start): void;
  printed(text: string): void;
  /** `isEchoed` says that whoever typed it has seen it already. */
  sent(line: string, isEchoed: boolean): void;
  changed(): void;
}

/** What makes a game go the same way again, and where it should then arrive. */
interface Itinerary {
  readonly seed: string;
  readonly lines: readonly TypedLine[];
  readonly end: Showing | undefined;
  /** The build whose game it was. */
  readonly build: LiveBuild | undefined;
}

/** An answer that comes sooner needs no word about waiting. In milliseconds. */
const SLOW = { answer: 800, start: 3000 };

export class PlaySession {
  readonly #inTurn = pLimit(1);
  #cancel = new AbortController();
  #request: BuildRequest | undefined;
  #build: LiveBuild | undefined;
  #falseStart: Report | undefined;
  #game: LiveGame | undefined;
  /** It outlasts a build that fails or a game that crashes on the way, until the player plays on. */
  #goal: Itinerary | undefined;
  #mistake: WrongTurn | undefined;
  #shown: Pick<LiveFacts, 'moment' | 'moves' | 'hasErred'> = {
    moment: undefined,
    moves: 0,
    hasErred: false,
  };
  #activity: LiveFacts['activity'] = 'building';
  #divergence: Divergence | undefined;
  #serial = 0;
  #start: Start = 'new';

  constructor(
    private readonly assignment: Assignment,
    private readonly console: Console,
    private readonly newSeed: () => string = randomUUID,
  ) {}

  get facts(): LiveFacts {
    return {
      ...this.#shown,
      serial: this.#serial,
      activity: this.#activity,
      start: this.#start,
      divergence: this.#divergence,
      isAlive: this.#game?.isAlive === true,
      isGame: this.#build?.isGame ?? true,
      canUndo: Boolean(this.#game?.inputs.length),
      canStep: this.#game !== undefined && this.#build?.program.traced !== undefined,
      report: this.#falseStart ?? this.#mistake?.report,
      isLooking: this.#mistake?.isLooking === true,
    };
  }

  /** Whether there is a move, or a mistake, to come back to after an edit. */
  get isUnderWay(): boolean {
    const { moment } = this.#shown;
    if (this.#falseStart) return Boolean(this.#goal?.end?.cards ?? this.#goal?.lines.length);
    if (this.#mistake && !this.#mistake.report.unfinished) return true;
    return moment?.ruling !== 'over' && (this.#goal ?? this.#itinerary).lines.length > 0;
  }

  /** The latest turn, if there is one. */
  get lastMove(): MoveToRecord | undefined {
    const game = this.#game;
    if (!game) return undefined;
    const lines = game.typed.map(({ text }) => text);
    const from = game.typed.findLastIndex(({ isAside }) => !isAside);
    const lead = this.#mistake && leadOf(this.#mistake.report);
    return {
      ...{ lines, from, seed: game.setting.seed, game: game.launch.game },
      cardsBefore: game.typed[from]?.after?.cards,
      locations: lead?.locations ?? [],
      answersAsides: false,
    };
  }

  /** With a `request`, the program is built first. It takes the place of whatever was under way. */
  start(start: Start, request?: BuildRequest): Promise<void> {
    const goal = this.#goalOf(start);
    const signal = this.#abandon();
    if (request) [this.#request, this.#falseStart] = [request, undefined];
    [this.#goal, this.#start, this.#divergence] = [goal, start, undefined];
    this.#do(this.#request ? 'building' : 'starting');
    return this.#queue(signal, async () => {
      await this.#game?.stop();
      this.#game = undefined;
      if (this.#request) await this.#rebuild(this.#request, signal);
      if (this.#build) await this.#replay(this.#build, goal, signal);
    });
  }

  /** It waits for its turn, as a line that is typed ahead does. */
  type(line: string, isEchoed: boolean): Promise<void> {
    const { signal } = this.#cancel;
    return this.#queue(signal, async () => {
      const game = this.#game;
      await game?.paused;
      if (!game?.isAlive || signal.aborted) return;
      [this.#goal, this.#divergence, this.#start] = [undefined, undefined, 'new'];
      this.console.sent(line, isEchoed);
      await this.#untilPaused(game.type(line), signal);
      await this.#show(game, signal);
    });
  }

  async stop(): Promise<void> {
    const game = this.#game;
    const before = game?.moment;
    if (game && !game.isAlive && this.#activity === undefined) return;
    const signal = this.#abandon();
    await game?.interrupt();
    await this.#queue(signal, async () => {
      if (game && game.moment !== before) return this.#show(game, signal);
      this.#catchUp();
      this.#do('stopped');
    });
  }

  async close(): Promise<void> {
    this.#abandon();
    await this.#game?.stop();
    await this.#inTurn(async () => this.#build?.close());
  }

  get #itinerary(): Itinerary {
    const game = this.#game;
    const seed = game?.setting.seed ?? this.newSeed();
    return {
      seed,
      lines: [...(game?.typed ?? [])],
      end: game?.moment,
      build: this.#build,
    };
  }

  #goalOf(start: Start): Itinerary {
    if (start === 'new') {
      return { seed: this.newSeed(), lines: [], end: undefined, build: undefined };
    }
    // A second undo may come before the first has arrived.
    const isOnTheWay =
      this.#activity === 'building' || this.#activity === 'starting' || !this.#game;
    const way = (start === 'return' || isOnTheWay ? this.#goal : undefined) ?? this.#itinerary;
    if (start === 'return') return { ...way, end: way.lines.length > 0 ? undefined : way.end };
    const { lines } = way;
    const kept = start === 'undo' ? lines.findLastIndex(({ isAside }) => !isAside) : 0;
    const cut = lines[kept];
    return cut ? { ...way, lines: lines.slice(0, kept), end: cut.after } : way;
  }

  #abandon(): AbortSignal {
    this.#cancel.abort();
    this.#mistake?.cancel();
    return (this.#cancel = new AbortController()).signal;
  }

  #queue(signal: AbortSignal, work: () => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      try {
        if (!signal.aborted) await work();
      } catch (error) {
        if (signal.aborted) return;
        const scorecard = new Scorecard(this.assignment);
        recordFalseStart(error, scorecard);
        await quoteLines(scorecard);
        [this.#falseStart, this.#mistake] = [scorecard.report(), undefined];
        this.#shown = { moment: undefined, moves: 0, hasErred: false };
        this.#do(undefined);
      }
    });
  }

  async #rebuild(request: BuildRequest, signal: AbortSignal): Promise<void> {
    const old = this.#build;
    this.#build = undefined;
    await old?.close();
    this.#build = await LiveBuild.of(request, signal);
    if (this.#request === request) this.#request = undefined;
  }

  async #replay(build: LiveBuild, goal: Itinerary, signal: AbortSignal): Promise<void> {
    const setting = await build.inSight(goal.seed);
    signal.throwIfAborted();
    this.console.started(this.#start);
    for (const note of setting.program.notes ?? []) this.console.printed(`(${note})\n`);
    const game: LiveGame = new LiveGame(
      setting,
      { game: 1, isGame: build.isGame },
      {
        listener: (_, piece) => {
          if (typeof piece !== 'string' || piece === '') return;
          this.console.printed(setting.scratch.withOriginalPaths(piece));
        },
        onMore: () =>
          void this.#queue(signal, async () => {
            if (game.moment === this.#shown.moment) this.console.changed();
            else await this.#show(game, signal);
          }),
      },
    );
    this.#game = game;
    signal.addEventListener('abort', () => void game.interrupt());
    await this.#untilPaused(game.paused, signal);
    let hasErred = false;
    const isSameCode = goal.build === build;
    // Only where no cards can be read is the text compared, since that may well hold the time.
    const goesByText = isSameCode && !goal.end?.cards?.length;
    for (const { text, after } of [...goal.lines, { text: undefined, after: goal.end }]) {
      signal.throwIfAborted();
      if (after && game.moment && differs(after, game.moment, goesByText)) {
        this.#divergence = isSameCode ? 'unrepeatable' : 'edited';
        break;
      }
      if (text === undefined || !game.isAlive) break;
      hasErred ||= game.moment?.ruling === 'wrong';
      this.console.sent(text, false);
      await this.#untilPaused(game.type(text), signal);
    }
    [this.#shown, this.#mistake] = [{ ...this.#shown, hasErred }, undefined];
    await this.#show(game, signal);
  }

  async #untilPaused(paused: Promise<void>, signal: AbortSignal): Promise<void> {
    const isStarting = this.#activity === 'building' || this.#activity === 'starting';
    const timer = setTimeout(
      () => {
        if (signal.aborted) return;
        this.#catchUp();
        this.#do('working');
      },
      isStarting ? SLOW.start : SLOW.answer,
    );
    await paused.finally(() => clearTimeout(timer));
  }

  async #show(game: LiveGame, signal: AbortSignal): Promise<void> {
    const [{ moment }, build] = [game, this.#build];
    if (signal.aborted || !build) return;
    this.#mistake?.cancel();
    const unseen = (): ReturnType<LiveBuild['unseen']> => build.unseen(game.setting.seed);
    const mistake = moment?.fault && new WrongTurn(moment.fault, game, unseen);
    // The verdict stands without its explanation, so no trouble with that may hide it.
    const explained = mistake?.explain().catch(() => undefined);
    if (mistake?.needsExplaining) await explained;
    const hasErred = this.#shown.hasErred || mistake !== undefined;
    [this.#mistake, this.#shown] = [mistake, { moment, moves: game.moves, hasErred }];
    this.#do(undefined);
    void explained
      ?.then(() => mistake?.lookFurther(build.resources))
      .catch(() => undefined)
      .then(() => this.#mistake === mistake && this.console.changed());
  }

  /** For a program that has not answered: the table must not be left with an earlier game or mistake. */
  #catchUp(): void {
    const [moment, moves = 0] = [this.#game?.moment, this.#game?.moves];
    if (moment !== this.#shown.moment || moves !== this.#shown.moves) this.#mistake = undefined;
    this.#shown = { ...this.#shown, moment, moves };
  }

  #do(activity: LiveFacts['activity']): void {
    this.#activity = activity;
    this.#serial++;
    this.console.changed();
  }
}

function differs(then: Showing, now: Showing, goesByText: boolean): boolean {
  // Java names an object by a number that may change from one start to the next.
  const plain = ({ text }: Showing): string => text.replace(/@[\da-f]+/g, '');
  if (goesByText) return plain(then) !== plain(now);
  return Boolean(then.cards && now.cards) && String(then.cards) !== String(now.cards);
}
