import { freshDeal, type GameId } from '../core/game';
import { History } from '../core/history';
import { PASSING_AIDS, type Advice, type Aid, type Presenter, type Scene } from '../core/presenter';
import * as printouts from '../core/printout';
import { messageOf, unwrap } from '../core/result';
import { finishedGame } from '../core/storage/record';
import { printable } from '../core/text';
import { copiedMoves, newEntry, Timeline, type Entry } from '../core/timeline';
import type { Snapshot } from '../protocol';
import { Aids } from './aids';
import { Emitter } from './emitter';
import type { RecordKeeper } from './recordKeeper';
import { keptGames, streakAfter } from './recordWords';
import type { SaveSlot } from './saveSlot';

/** One count for all games, so that a request meant for one can never fit another. */
let lastRevision = 0;

const EARLIER_GAMES = 'Your earlier games are under Record.';

/** Undo and Redo stay inside a game, except that they reverse a New Game that was just made. */
interface Reversal<State> {
  readonly by: 'undo' | 'redo';
  readonly to: Entry<State>;
}

/** What just happened: `spoken` is for screen readers alone, and a `notice` is for all. */
interface News {
  readonly spoken?: string;
  readonly notice?: string;
}

/** Owns one game. Tables, terminals and commands all act through it and follow its changes. */
export class Controller<State, View> {
  readonly #changes = new Emitter<printouts.Printout | undefined>();
  /** Fires after every change, with the console text for it if there is any. */
  readonly onChange = this.#changes.listen;

  readonly #aids: Aids<State, View>;
  #timeline: Timeline<State> | undefined;
  #revision = ++lastRevision;
  #news: News & { serial: number } = { serial: 0 };
  #streak = '';
  #refused: string | undefined;
  #held: readonly string[] = [];
  #reversal: Reversal<State> | undefined;

  constructor(
    readonly presenter: Presenter<State, View>,
    private readonly saveSlot: SaveSlot<State>,
    private readonly recordKeeper: RecordKeeper,
    private readonly warn: (message: string) => void,
  ) {
    this.#aids = new Aids(presenter, recordKeeper);
    this.#timeline = saveSlot.load();
    this.#watchRetry();
  }

  get id(): GameId {
    return this.presenter.game.id;
  }

  get revision(): number {
    return this.#revision;
  }

  /** Undefined until the first game is dealt. */
  get history(): History<State> | undefined {
    return this.#timeline?.current.history;
  }

  get can(): Snapshot['can'] {
    const by = this.#reversal?.by;
    return {
      undo: this.history?.canUndo === true || this.#held.length > 0 || by === 'undo',
      redo: this.history?.canRedo === true || by === 'redo',
      previousGame: this.#timeline?.previous !== undefined,
      nextGame: this.#timeline?.next !== undefined,
      leaveRetry: this.#timeline?.firstTry !== undefined,
    };
  }

  /** The current game, dealt now if there has been none. */
  ensureGame(): History<State> {
    return this.#ensureTimeline().current.history;
  }

  /** Does nothing if the game has no such variant. */
  newGame(variant = ''): void {
    const history = History.of(this.presenter.game, freshDeal({ variant }));
    if (history.ok) this.begin(history.value);
  }

  playAgain(): void {
    this.newGame(this.history?.deal.variant);
  }

  /** Turns to a way to play, with its game as it was left. Only a way that has none is dealt. */
  turnToVariant(variant: string): void {
    const entry = this.#timeline?.lastOf(variant);
    if (!entry) this.newGame(variant);
    else if (entry === this.#timeline?.current) void this.setAid('layouts', false);
    else this.#goTo(entry, 'Back to the game');
  }

  /** For a player who asks to play, and so has no use for a game that is over. */
  playVariant(variant: string): void {
    if (this.#timeline?.lastOf(variant)?.history.outcome) this.newGame(variant);
    else this.turnToVariant(variant);
  }

  begin(history: History<State>, { seedChosen = false } = {}): void {
    this.#begin(newEntry(history, { seedChosen }), 'New game');
  }

  restart(): void {
    if (this.history?.played) this.#dealAgain([], 'Restart');
  }

  /** Starts a second try at the move that came after `after` others. */
  retry(after: number): void {
    const line = this.history?.line ?? [];
    const firstChoice = line[after];
    if (firstChoice === undefined) return;
    this.#dealAgain(line.slice(0, after), 'Second try', { after, firstChoice });
  }

  leaveRetry(): void {
    const timeline = this.#ensureTimeline();
    const { current, firstTry } = timeline;
    if (!firstTry) return;
    timeline.drop(current);
    this.#goTo(firstTry, 'Back to the first try');
    void this.setAid('review', true);
  }

  previousGame(): void {
    this.#goTo(this.#timeline?.previous, 'Previous game');
  }

  nextGame(): void {
    this.#goTo(this.#timeline?.next, 'Next game');
  }

  goToGame(key: string): void {
    const entry = this.#timeline?.entries.find(({ id }) => id === key);
    if (entry === this.#timeline?.current) void this.setAid('record', false);
    else this.#goTo(entry, 'Back to the game');
  }

  /** Feeds one typed line to the rules. */
  input(text: string): void {
    const timeline = this.#ensureTimeline();
    const { current } = timeline;
    const { history } = current;
    if (history.outcome) return;
    const before = history.state;
    const turn = history.play(text);
    if (!turn.ok) {
      this.#refused = text;
      this.#tell({ notice: turn.error }, printouts.refusalPrintout(history, text));
      return;
    }
    timeline.notePlayed();
    // A copied move that was undone is now replaced by the player's own.
    current.copied = Math.min(copiedMoves(current), history.played - 1);
    const spoken = this.presenter.announce(before, turn.value);
    this.#moved({ spoken }, printouts.movePrintout(history, text));
  }

  /** Takes up one part of a move, or puts it back. The last part makes the move. */
  hold(part: string): void {
    const parts = this.presenter.partsOfMove?.(this.ensureGame().state) ?? [];
    if (!parts.includes(part)) return;
    const others = this.#held.filter((other) => other !== part);
    const held = this.#held.includes(part) ? others : [...others, part];
    if (held.length === parts.length) {
      this.input(held.join(' '));
      return;
    }
    [this.#held, this.#refused, this.#reversal] = [held, undefined, undefined];
    this.#tell({});
  }

  undo(): void {
    const current = this.#timeline?.current;
    const lastHeld = this.#held.at(-1);
    if (lastHeld !== undefined) {
      this.hold(lastHeld);
    } else if (this.#reversal?.by === 'undo') {
      this.#goTo(this.#reversal.to, 'Previous game', 'redo');
    } else if (current?.history.canUndo) {
      current.history.undo();
      current.helped = true;
      this.#moved({ spoken: 'Undo.' }, printouts.jumpPrintout(current.history, 'Undo'));
    } else if (current) {
      this.#refused = undefined;
      this.#tell({ notice: this.can.previousGame ? EARLIER_GAMES : '' });
    }
  }

  redo(): void {
    const { history } = this;
    if (this.#reversal?.by === 'redo') {
      this.#goTo(this.#reversal.to, 'Next game', 'undo');
    } else if (history?.canRedo) {
      history.redo();
      this.#moved({ spoken: 'Redo.' }, printouts.jumpPrintout(history, 'Redo'));
    }
  }

  /** Opens, refreshes or closes an aid. */
  async setAid(aid: Aid, open: boolean): Promise<void> {
    try {
      if (open) await this.#aids.show(aid);
      else this.#aids.close([aid]);
    } catch (error) {
      this.#aids.close([aid]);
      this.warn(`Could not open the ${aid}: ${messageOf(error)}`);
    }
    if (this.#timeline && this.#noteHelp(this.#timeline)) void this.saveSlot.save(this.#timeline);
    // The hint is said in the status line, where an older sentence would only be in its way.
    if (aid === 'hint' && open) {
      this.#refused = undefined;
      this.#tell({});
    } else {
      this.#changes.fire(undefined);
    }
  }

  /** For a terminal, which has no status line to show it in. */
  async hint(): Promise<Advice | undefined> {
    await this.setAid('hint', true);
    return this.presenter.hint(this.#sceneOf(this.#ensureTimeline().current));
  }

  wantsAid(aid: Aid): boolean {
    return this.#aids.isWanted(aid);
  }

  async refreshRecord(): Promise<void> {
    if (this.wantsAid('record')) await this.setAid('record', true);
  }

  snapshot(): Snapshot<View> {
    const timeline = this.#ensureTimeline();
    const { current } = timeline;
    const { history } = current;
    const scene = this.#sceneOf(current);
    const { title = '', text } = this.presenter.advise(scene);
    const { spoken = '', notice = '', serial } = this.#news;
    return {
      revision: this.#revision,
      gameKey: current.id,
      played: history.played,
      seed: current.seedChosen ? printable(history.deal.seed, 40) : undefined,
      can: this.can,
      view: this.presenter.view(scene),
      status: { spoken, notice, title, text, streak: this.#streak, serial },
      refused: this.#refused,
      readOut: this.presenter.readOut(history.state),
      aids: [...this.#aids.open],
      page: this.#aids.page,
      record: this.#aids.record,
      keptGames: scene.aids.has('record') ? keptGames(timeline, this.presenter) : [],
      rules: scene.aids.has('help') ? this.presenter.rules(history.state) : [],
    };
  }

  #ensureTimeline(): Timeline<State> {
    if (this.#timeline) return this.#timeline;
    return this.#begin(newEntry(unwrap(History.of(this.presenter.game, freshDeal()))), 'New game');
  }

  #begin(entry: Entry<State>, label: string): Timeline<State> {
    const left = this.#timeline?.current;
    if (this.#timeline) this.#timeline.begin(entry);
    else this.#timeline = new Timeline([entry]);

    // In a game that comes with moves, Undo is needed to step back through them.
    const reversal = left && !entry.history.canUndo ? { by: 'undo' as const, to: left } : undefined;
    const halfPlayed = left?.history.canUndo && !left.history.outcome && !entry.retry;
    const wayBack = reversal ? 'Undo brings your last game back.' : EARLIER_GAMES;
    const printout = left
      ? printouts.gamePrintout(entry.history, label)
      : { echo: '', text: printouts.cleanTranscript(entry.history) };
    // In a second try, the odds would give the answer away.
    this.#aids.leaveGame({ keepsSwitches: !entry.retry });
    this.#moved({ notice: halfPlayed ? wayBack : '' }, printout, reversal);
    return this.#timeline;
  }

  #dealAgain(moves: readonly string[], label: string, retry?: Entry<State>['retry']): void {
    const { history, seedChosen } = this.#ensureTimeline().current;
    const again = unwrap(History.of(this.presenter.game, history.deal, moves));
    this.#begin(newEntry(again, { seedChosen, retry }), label);
  }

  #goTo(entry: Entry<State> | undefined, label: string, reversedBy?: 'undo' | 'redo'): void {
    if (!entry) return;
    const timeline = this.#ensureTimeline();
    const reversal = reversedBy && { by: reversedBy, to: timeline.current };
    timeline.goTo(entry);
    // Going back to a game must not turn it into one that was played with help.
    const hasNothingToLose = entry.helped || entry.history.outcome !== undefined;
    this.#aids.leaveGame({ keepsSwitches: hasNothingToLose && !entry.retry });
    this.#moved({ spoken: `${label}.` }, printouts.gamePrintout(entry.history, label), reversal);
  }

  /** Everything that must follow a change of cards. */
  #moved(news: News, printout: printouts.Printout, reversal?: Reversal<State>): void {
    const timeline = this.#ensureTimeline();
    this.#revision = ++lastRevision;
    [this.#held, this.#refused, this.#reversal, this.#streak] = [[], undefined, reversal, ''];
    this.#aids.close(PASSING_AIDS);
    this.#watchRetry();
    timeline.noteKnownCards();
    this.#noteHelp(timeline);
    void this.#countIfOver(timeline.current);
    this.#tell(news, printout);
    void this.saveSlot.save(timeline);
  }

  #tell(news: News, printout?: printouts.Printout): void {
    this.#news = { ...news, serial: this.#news.serial + 1 };
    this.#changes.fire(printout);
  }

  #watchRetry(): void {
    if (this.#timeline?.current.retry && !this.wantsAid('feedback')) {
      void this.setAid('feedback', true);
    }
  }

  /** Returns true if the game has only now become one played with help. */
  #noteHelp({ current }: Timeline<State>): boolean {
    if (current.helped || !this.presenter.isHelped?.(this.#sceneOf(current))) return false;
    current.helped = true;
    return true;
  }

  async #countIfOver(entry: Entry<State>): Promise<void> {
    const { outcome } = entry.history;
    if (!outcome || entry.counted) return;
    entry.counted = true;
    const [game, revision] = [finishedGame(entry, outcome), this.#revision];
    await this.recordKeeper.add(game);
    await this.refreshRecord();
    if (outcome !== 'won') return;
    // A record that cannot be read is reported when it is opened, and must not spoil a win.
    const record = await this.recordKeeper.read().catch(() => undefined);
    if (!record || revision !== this.#revision) return;
    this.#streak = streakAfter(game, record.games);
    this.#changes.fire(undefined);
  }

  #sceneOf(entry: Entry<State>): Scene<State> {
    const { history } = entry;
    const copied = copiedMoves(entry);
    // Once an earlier move is changed, the position to be tried again is gone.
    const retry = entry.retry && copied >= entry.retry.after ? entry.retry : undefined;
    const [refused, held, aids] = [this.#refused, this.#held, this.#aids.open];
    return { history, retry, copied, refused, held, aids };
  }
}
