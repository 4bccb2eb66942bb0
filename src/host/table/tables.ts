import * as v from 'valibot';
import { Disposable, TabInputWebview, Uri, ViewColumn, window, type WebviewPanel } from 'vscode';
import type { Controller } from '../../controller/controller';
import { TableLink } from '../../controller/tableLink';
import { GAME_NAMES } from '../../core/game';
import { ToWindowSchema, type Location } from '../../protocol';
import { afterDrawing } from '../afterDrawing';
import type { KeyKeeper, KeyedPage } from './keyKeeper';
import { locationOf, moveTable, onLocationChange } from './location';
import { onDeadTab, tabsOf } from './panelTabs';
import type { SideBar } from './sideBar';
import { loadTablePage, PAGE_OPTIONS } from './tablePage';

/** Shows one game where its setting says: in an editor panel of its own, or in the side bar. */
export class Tables<State, View> implements Disposable {
  readonly #subscriptions: Disposable;
  #panel: WebviewPanel | undefined;
  readonly #place: KeyedPage = {
    isInSight: () => this.#panel?.visible === true,
    reveal: () => this.#revealPanel(),
    tell: (message) => void this.#panel?.webview.postMessage(message),
  };

  constructor(
    private readonly controller: Controller<State, View>,
    private readonly sideBar: SideBar,
    private readonly keys: KeyKeeper,
    private readonly extensionUri: Uri,
  ) {
    keys.add(this.#place);
    sideBar.add(controller);
    this.#subscriptions = Disposable.from(
      window.registerWebviewPanelSerializer(this.#panelType, {
        deserializeWebviewPanel: (panel) => {
          // A restored tab wakes late, so a command may have opened another meanwhile.
          if (this.#panel) {
            panel.dispose();
          } else {
            panel.webview.options = PAGE_OPTIONS;
            this.#adopt(panel);
          }
          return Promise.resolve();
        },
      }),
      onDeadTab(
        this.#panelType,
        () => this.#panel !== undefined,
        ({ group }) => this.#openPanel(group.viewColumn, !group.isActive),
      ),
      onLocationChange((game) => {
        if (game === controller.id && locationOf(game) === 'sideBar') void this.#closeTabs();
      }),
    );
  }

  /** Brings the table up and gives it the keys. */
  async show(): Promise<void> {
    const { id } = this.controller;
    await (locationOf(id) === 'sideBar' ? this.sideBar.show(id) : this.keys.giveTo(this.#place));
  }

  get isInSight(): boolean {
    return this.#place.isInSight() || this.sideBar.isShowing(this.controller.id);
  }

  async moveTo(location: Location): Promise<void> {
    // A new page is slow to take the keys, and until then they would be in a file.
    if (this.isInSight) await this.show();
    await moveTable(this.controller.id, location, async () => {
      await this.show();
      if (location === 'panel') return;
      await this.#closeTabs();
      // Closing a tab moves focus.
      await this.show();
    });
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  get #panelType(): string {
    return `${this.controller.id}.panel`;
  }

  #revealPanel(): void {
    if (this.#panel) {
      this.#panel.reveal();
      return;
    }
    const { Beside, Active } = ViewColumn;
    const [sleeping] = tabsOf(this.#panelType);
    // A file or the walkthrough stays in sight, but two tables share a group.
    const { activeTab } = window.tabGroups.activeTabGroup;
    const isFree = !activeTab || activeTab.input instanceof TabInputWebview;
    this.#openPanel(sleeping?.group.viewColumn ?? (isFree ? Active : Beside));
  }

  async #closeTabs(): Promise<void> {
    await window.tabGroups.close(tabsOf(this.#panelType), true);
  }

  /** Takes the place of any tab left from before this extension host started. */
  #openPanel(viewColumn: ViewColumn, preserveFocus = false): void {
    const leftOver = tabsOf(this.#panelType);
    const title = GAME_NAMES[this.controller.id].title;
    const place = { viewColumn, preserveFocus };
    this.#adopt(window.createWebviewPanel(this.#panelType, title, place, PAGE_OPTIONS));
    if (leftOver.length > 0) void window.tabGroups.close(leftOver, true);
  }

  #adopt(panel: WebviewPanel): void {
    const { webview } = panel;
    this.#panel = panel;
    loadTablePage(webview, 'panel', { type: 'snapshot', snapshot: this.controller.snapshot() });
    // Never awaited: a hidden page drops the message, and says `ready` when it is shown again.
    const link = new TableLink(this.controller, (message) => void webview.postMessage(message));
    const listener = webview.onDidReceiveMessage((message) => {
      if (!v.is(ToWindowSchema, message)) link.receive(message);
      else if (message.type === 'focused') this.keys.hear(this.#place, message);
    });
    // An icon makes VS Code restyle its whole window, which would hold up the cards.
    void afterDrawing().then(() => {
      if (this.#panel === panel) {
        panel.iconPath = Uri.joinPath(this.extensionUri, 'media', 'icon.png');
      }
    });
    panel.onDidChangeViewState(() => panel.visible || this.keys.noteHidden(this.#place));
    panel.onDidDispose(() => {
      this.keys.noteHidden(this.#place);
      link.dispose();
      listener.dispose();
      if (this.#panel === panel) this.#panel = undefined;
    });
  }
}
