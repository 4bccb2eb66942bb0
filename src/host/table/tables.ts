import * as v from 'valibot';
import { commands, Disposable, Uri, ViewColumn, window, type WebviewPanel } from 'vscode';
import type { Controller } from '../../controller/controller';
import { TableLink } from '../../controller/tableLink';
import { GAME_NAMES } from '../../core/game';
import { ToWindowSchema, type Location } from '../../protocol';
import { locationOf, onLocationChange, setLocation } from './location';
import { onDeadTab, tabsOf } from './panelTabs';
import type { SideBar } from './sideBar';
import { loadTablePage, PAGE_OPTIONS } from './tablePage';

/** Shows one game where its setting says: in an editor panel of its own, or in the side bar. */
export class Tables<State, View> implements Disposable {
  readonly #subscriptions: Disposable;
  #panel: WebviewPanel | undefined;

  constructor(
    private readonly controller: Controller<State, View>,
    private readonly sideBar: SideBar,
    private readonly extensionUri: Uri,
  ) {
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
      // Key bindings may name the command that VS Code makes for a view of this id.
      commands.registerCommand(`${controller.id}.view.focus`, () => this.show()),
    );
  }

  /** Brings the table up and gives it focus. */
  async show(): Promise<void> {
    if (locationOf(this.controller.id) === 'sideBar') {
      await this.sideBar.show(this.controller.id);
      return;
    }
    this.sideBar.noteKeys(false);
    if (this.#panel) {
      this.#panel.reveal();
    } else {
      const { Beside, Active } = ViewColumn;
      const [sleeping] = tabsOf(this.#panelType);
      this.#openPanel(sleeping?.group.viewColumn ?? (window.activeTextEditor ? Beside : Active));
    }
  }

  /** The palette hands focus back to the text editor, where the next game key would be typed. */
  async focusIfVisible(): Promise<void> {
    if (this.#panel?.visible === true || this.sideBar.isShowing(this.controller.id)) {
      await this.show();
    }
  }

  async moveTo(location: Location): Promise<void> {
    // First, because closing a tab moves focus.
    if (location === 'sideBar') await this.#closeTabs();
    await setLocation(this.controller.id, location);
    await this.show();
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  get #panelType(): string {
    return `${this.controller.id}.panel`;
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
      else if (message.type === 'focused') this.sideBar.notePanelHasKeys(message.byClick);
    });
    panel.iconPath = Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    panel.onDidDispose(() => {
      link.dispose();
      listener.dispose();
      if (this.#panel === panel) this.#panel = undefined;
    });
  }
}
