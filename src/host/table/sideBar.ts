import * as v from 'valibot';
import { commands, Disposable, window, type Memento, type WebviewView } from 'vscode';
import type { Controller } from '../../controller/controller';
import { Emitter } from '../../controller/emitter';
import { TableLink } from '../../controller/tableLink';
import { GAME_IDS, type GameId } from '../../core/game';
import {
  TABS,
  ToCheckerSchema,
  ToWindowSchema,
  type AboutKeys,
  type ReportPage,
  type Tab,
  type ToWebview,
} from '../../protocol';
import type { KeyKeeper, KeyedPage } from './keyKeeper';
import { locationOf, onLocationChange } from './location';
import { loadTablePage, PAGE_OPTIONS } from './tablePage';

const VIEW = 'motGames.view';
const SHOWN_GAME = 'motGames.sideBarGame';

/** The one view in the side bar. It shows one tab at a time, so that each gets all its height. */
export class SideBar implements Disposable {
  /** All that the "My program" page says, unchecked. */
  readonly fromReport = new Emitter<unknown>();
  readonly #controllers = new Map<GameId, Controller<unknown, unknown>>();
  readonly #subscriptions: Disposable;
  #view: WebviewView | undefined;
  #link: TableLink<unknown, unknown> | undefined;
  #tab: Tab;
  #report: ReportPage | undefined;
  readonly #place: KeyedPage = {
    isInSight: () => this.#view?.visible === true,
    reveal: () => commands.executeCommand(`${VIEW}.focus`),
    tell: (message) => this.#send(message),
  };

  constructor(
    private readonly storage: Memento,
    private readonly keys: KeyKeeper,
  ) {
    const remembered = TABS.find((tab) => tab === storage.get(SHOWN_GAME));
    this.#tab = remembered ?? residents()[0] ?? GAME_IDS[0];
    keys.add(this.#place);
    this.#subscriptions = Disposable.from(
      window.registerWebviewViewProvider(VIEW, {
        resolveWebviewView: (view) => this.#adopt(view),
      }),
      onLocationChange((game) => {
        if (game !== this.#tab) return;
        this.#turnTo(locationOf(game) === 'panel' ? (residents()[0] ?? game) : game);
      }),
    );
  }

  add(controller: Controller<unknown, unknown>): void {
    this.#controllers.set(controller.id, controller);
  }

  isShowing(game: GameId): boolean {
    return this.#view?.visible === true && this.#tab === game && this.#link !== undefined;
  }

  async show(tab: Tab, preserveFocus = false): Promise<void> {
    // The keys of a table that is being played at must not stay where the palette has left them.
    const takesKeys = !preserveFocus || (this.#link && this.keys.belongTo(this.#place));
    const isOnlyOffered = tab !== 'report' && !this.#link;
    if (tab !== this.#tab || isOnlyOffered) this.#askFor(tab);
    if (takesKeys) return this.keys.giveTo(this.#place);
    this.keys.leaveAlone();
    await commands.executeCommand(`${VIEW}.focus`, { preserveFocus });
  }

  drawReport(page: ReportPage): void {
    this.#report = page;
    if (this.#tab === 'report') this.#send({ type: 'report', page });
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #adopt(view: WebviewView): void {
    this.#view = view;
    const listener = view.webview.onDidReceiveMessage((message) => this.#receive(message));
    view.onDidChangeVisibility(() => view.visible || this.keys.noteHidden(this.#place));
    view.onDidDispose(() => {
      listener.dispose();
      if (this.#view !== view) return;
      this.#link?.dispose();
      this.#view = this.#link = undefined;
    });
    view.webview.options = PAGE_OPTIONS;
    loadTablePage(view.webview, 'sideBar', this.#connect());
  }

  #receive(message: unknown): void {
    if (!v.is(ToWindowSchema, message)) {
      // The report has a last word after its tab is left.
      if (this.#tab === 'report' || v.is(ToCheckerSchema, message)) this.fromReport.fire(message);
      else if (this.#link) this.#link.receive(message);
      else this.#send(this.#connect());
    } else if (message.type === 'focused') {
      this.keys.hear(this.#place, message);
    } else if (message.type === 'switchTo') {
      this.#askFor(message.tab);
    } else {
      void commands.executeCommand(`${message.game}.${message.type}`);
    }
  }

  /** A game is dealt only for someone who chooses it, and not because the side bar has opened. */
  #askFor(tab: Tab): void {
    this.#residentOf(tab)?.ensureGame();
    this.#turnTo(tab);
  }

  #residentOf(tab: Tab): Controller<unknown, unknown> | undefined {
    return tab !== 'report' && locationOf(tab) === 'sideBar'
      ? this.#controllers.get(tab)
      : undefined;
  }

  #turnTo(tab: Tab): void {
    this.#tab = tab;
    void this.storage.update(SHOWN_GAME, tab);
    if (this.#view) this.#send(this.#connect());
  }

  /** Links the view to the tab that it is to show, and returns what it should draw first. */
  #connect(): ToWebview<unknown> {
    const tab = this.#tab;
    const resident = this.#residentOf(tab);
    const controller = resident?.history && resident;
    const snapshot = controller?.snapshot();
    this.#link?.dispose();
    this.#link = controller && new TableLink(controller, (message) => this.#send(message));
    void commands.executeCommand('setContext', SHOWN_GAME, controller?.id);
    if (tab !== 'report') {
      return snapshot
        ? { type: 'snapshot', snapshot }
        : { type: 'offer', game: tab, location: locationOf(tab) };
    }
    if (!this.#report) this.fromReport.fire({ type: 'ready' });
    return { type: 'report', page: this.#report };
  }

  /** Never awaited: a hidden page drops the message, and says `ready` when it is shown again. */
  #send(message: ToWebview<unknown> | AboutKeys): void {
    void this.#view?.webview.postMessage(message);
  }
}

function residents(): GameId[] {
  return GAME_IDS.filter((game) => locationOf(game) === 'sideBar');
}
