import { freshDeal, type GameId } from '../core/game';
import { History } from '../core/history';
import { PASSING_AIDS, type Aid, type Presenter, type Scene } from '../core/presenter';
import * as printouts from '../core/printout';
import { messageOf, unwrap } from '../core/result';
import { finishedGame } from '../core/storage/record';
import { newEntry, Timeline, type Entry, type Retry } from '../core/timeline';
import type { Snapshot } from '../protocol';
import { Aids, type RecordStore } from './aids';
import { Emitter } from './emitter';
import type { SaveSlot } from './saveSlot';

/** Owns one game. Tables, terminals and commands all act through it and follow its changes. */
export class Controller<State, View> {
  readonly #changes = new Emitter<printouts.Printout | undefined>();
  /** Fires after every change, with the console text for it if there is any. */
  readonly onChange = this.#changes.listen;

  readonly #aids: Aids<State, View>;
  #timeline: Timeline<State> | undefined;
  #revision = 0;
  #announcement = { text: '', serial: 0 };
  #refused: string | undefined;
  #askedFor: Snapshot['askedFor'];

  constructor(
    readonly presenter: Presenter<State, View>,
    private readonly saveSlot: SaveSlot<State>,
    private readonly recordStore: RecordStore,
    private readonly warn: (message: string) => void,
  ) {
    this.#aids = new Aids(presenter, recordStore);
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

  get canUndo(): boolean {
    return this.#timeline?.canUndo ?? false;
  }

  get canRedo(): boolean {
    return this.#timeline?.canRedo ?? false;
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

  begin(history: History<State>): void {
    this.#begin(newEntry(history), 'New game');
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
    if (!this.#timeline?.isRetrying) return;
    this.#travel('leaveRetry', '', 'Back to the first try');
    void this.setAid('review', true);
  }

  /** Feeds one typed line to the rules. */
  input(text: string): void {
    const timeline = this.#ensureTimeline();
    const { history } = timeline.current;
    if (history.outcome) return;
    const before = history.state;
    const turn = history.play(text);
    if (!turn.ok) {
      this.#refused = text;
      this.#announce(turn.error);
      this.#changes.fire(printouts.refusalPrintout(history, text));
      return;
    }
    timeline.forgetUndone();
    const announcement = this.presenter.announce(before, turn.value);
    this.#moved(timeline, announcement, printouts.movePrintout(history, text));
  }

  undo(): void {
    if (this.canUndo) this.#travel('undo', 'Undo', 'Back to the previous game');
  }

  redo(): void {
    if (this.canRedo) this.#travel('redo', 'Redo', 'On to the next game');
  }

  /** Opens or closes an aid at the player's request. */
  async setAid(aid: Aid, open: boolean): Promise<void> {
    if (open) {
      await this.loadAid(aid, () => {
        this.#askedFor = { aid, serial: (this.#askedFor?.serial ?? 0) + 1 };
        // The hint is said in the status line, where an older sentence would only delay it.
        if (aid === 'hint') this.#announce('');
      });
    } else {
      this.#aids.close([aid]);
      this.#changes.fire(undefined);
    }
  }

  /** Opens an aid, or brings it up to date, without drawing attention to it. */
  async loadAid(aid: Aid, onLoaded?: () => void): Promise<void> {
    try {
      await this.#aids.show(aid);
      onLoaded?.();
    } catch (error) {
      this.#aids.close([aid]);
      this.warn(`Could not open the ${aid}: ${messageOf(error)}`);
    }
    if (this.#timeline && this.#noteHelp(this.#timeline)) void this.saveSlot.save(this.#timeline);
    this.#changes.fire(undefined);
  }

  wantsAid(aid: Aid): boolean {
    return this.#aids.isWanted(aid);
  }

  async refreshRecord(): Promise<void> {
    if (this.#aids.open.has('record')) await this.loadAid('record');
  }

  snapshot(): Snapshot<View> {
    const { current, isRetrying } = this.#ensureTimeline();
    const scene = this.#sceneOf(current);
    const text = `${this.#announcement.text} ${this.presenter.advise(scene)}`.trim();
    return {
      revision: this.#revision,
      gameKey: current.id,
      played: current.history.played,
      retrying: isRetrying,
      view: this.presenter.view(scene),
      status: { text, serial: this.#announcement.serial },
      refused: this.#refused,
      readOut: this.presenter.readOut(current.history.state),
      aids: [...this.#aids.open],
      askedFor: this.#askedFor,
      record: this.#aids.record,
    };
  }

  #ensureTimeline(): Timeline<State> {
    if (this.#timeline) return this.#timeline;
    return this.#begin(newEntry(unwrap(History.of(this.presenter.game, freshDeal()))), 'New game');
  }

  #begin(entry: Entry<State>, label: string): Timeline<State> {
    const earlier = this.history;
    const halfPlayed = earlier?.canUndo && !earlier.outcome && !entry.retry;
    if (this.#timeline) this.#timeline.begin(entry);
    else this.#timeline = new Timeline([entry]);

    const printout = earlier
      ? printouts.gamePrintout(entry.history, label)
      : { echo: '', text: printouts.cleanTranscript(entry.history) };
    this.#moved(this.#timeline, halfPlayed ? `${label}; Undo takes it back.` : '', printout);
    return this.#timeline;
  }

  #dealAgain(moves: readonly string[], label: string, retry?: Retry): void {
    const first = this.#ensureTimeline().current;
    // Either game can now be played knowing the cards to come.
    first.helped = true;
    const history = unwrap(History.of(this.presenter.game, first.history.deal, moves));
    this.#begin({ ...newEntry(history, retry), helped: true }, label);
  }

  #travel(step: 'undo' | 'redo' | 'leaveRetry', moveLabel: string, gameLabel: string): void {
    const timeline = this.#ensureTimeline();
    const before = timeline.current;
    timeline[step]();
    const { history } = timeline.current;
    if (timeline.current === before) {
      this.#moved(timeline, `${moveLabel}.`, printouts.jumpPrintout(history, moveLabel));
    } else {
      this.#moved(timeline, `${gameLabel}.`, printouts.gamePrintout(history, gameLabel));
    }
  }

  /** Everything that must follow a change of cards. */
  #moved(timeline: Timeline<State>, announcement: string, printout: printouts.Printout): void {
    this.#revision++;
    this.#refused = undefined;
    this.#askedFor = undefined;
    this.#announce(announcement);
    this.#aids.close(PASSING_AIDS);
    this.#watchRetry();
    this.#noteHelp(timeline);
    void this.#countIfOver(timeline.current);
    this.#changes.fire(printout);
    void this.saveSlot.save(timeline);
  }

  #watchRetry(): void {
    if (this.#timeline?.current.retry && !this.wantsAid('feedback')) {
      void this.loadAid('feedback');
    }
  }

  #announce(text: string): void {
    this.#announcement = { text, serial: this.#announcement.serial + 1 };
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
    try {
      await this.recordStore.add(finishedGame(entry, outcome));
    } catch (error) {
      this.warn(`Could not add this game to your record: ${messageOf(error)}`);
    }
    await this.refreshRecord();
  }

  #sceneOf({ history, retry }: Entry<State>): Scene<State> {
    return { history, retry, refused: this.#refused, aids: this.#aids.open };
  }
}
