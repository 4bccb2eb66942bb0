import * as vscode from 'vscode';
import type { Controller } from '../../controller/controller';
import { TableLink } from '../../controller/tableLink';
import { GAME_NAMES } from '../../core/game';
import { onDeadTab, tabsOf } from './panelTabs';
import { loadTablePage, type Location } from './tablePage';

/** Shows one game where its setting says: in an editor panel or in its side bar view. */
export class Tables<State, View> implements vscode.Disposable {
  readonly #subscriptions: vscode.Disposable;
  #panel: vscode.WebviewPanel | undefined;

  constructor(
    private readonly controller: Controller<State, View>,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.#subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewViewProvider(`${controller.id}.view`, {
        resolveWebviewView: (view) => {
          this.#connect(view, 'sideBar');
        },
      }),
      vscode.window.registerWebviewPanelSerializer(this.#panelType, {
        deserializeWebviewPanel: (panel) => {
          // A restored tab wakes late, so a command may have opened another meanwhile.
          if (this.#panel) panel.dispose();
          else this.#adopt(panel);
          return Promise.resolve();
        },
      }),
      onDeadTab(
        this.#panelType,
        () => this.#panel !== undefined,
        ({ group }) => this.#openPanel(group.viewColumn, !group.isActive),
      ),
      vscode.workspace.onDidChangeConfiguration((change) => {
        const moved = change.affectsConfiguration(`${controller.id}.location`);
        if (moved && this.#location === 'sideBar') {
          void vscode.window.tabGroups.close(tabsOf(this.#panelType), true);
        }
      }),
    );
  }

  async show(): Promise<void> {
    if (this.#location === 'sideBar') {
      await vscode.commands.executeCommand(`${this.controller.id}.view.focus`);
    } else if (this.#panel) {
      this.#panel.reveal();
    } else {
      const { Beside, Active } = vscode.ViewColumn;
      const [sleeping] = tabsOf(this.#panelType);
      this.#openPanel(
        sleeping?.group.viewColumn ?? (vscode.window.activeTextEditor ? Beside : Active),
      );
    }
  }

  async moveTo(location: Location): Promise<void> {
    const settings = vscode.workspace.getConfiguration(this.controller.id);
    // A workspace value would hide a change to the user's own setting.
    const isUserSetting = settings.inspect('location')?.workspaceValue === undefined;
    await settings.update('location', location, isUserSetting);
    await this.show();
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  get #panelType(): string {
    return `${this.controller.id}.panel`;
  }

  get #location(): Location {
    const setting = vscode.workspace.getConfiguration(this.controller.id).get('location');
    return setting === 'sideBar' ? 'sideBar' : 'panel';
  }

  /** Takes the place of any tab left from before this extension host started. */
  #openPanel(viewColumn: vscode.ViewColumn, preserveFocus = false): void {
    const leftOver = tabsOf(this.#panelType);
    const title = GAME_NAMES[this.controller.id].title;
    this.#adopt(
      vscode.window.createWebviewPanel(this.#panelType, title, { viewColumn, preserveFocus }),
    );
    if (leftOver.length > 0) void vscode.window.tabGroups.close(leftOver, true);
  }

  #adopt(panel: vscode.WebviewPanel): void {
    this.#panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    panel.onDidDispose(() => {
      if (this.#panel === panel) this.#panel = undefined;
    });
    this.#connect(panel, 'panel');
  }

  #connect(frame: vscode.WebviewPanel | vscode.WebviewView, location: Location): void {
    const { webview } = frame;
    // Never awaited: a hidden page drops the message, and says `ready` when it is shown again.
    const link = new TableLink(
      this.controller,
      (message) => void webview.postMessage(message),
      () => void this.moveTo('panel'),
    );
    const listener = webview.onDidReceiveMessage((message) => {
      link.receive(message);
    });
    frame.onDidDispose(() => {
      link.dispose();
      listener.dispose();
    });
    loadTablePage(webview, this.extensionUri, this.controller.id, location);
  }
}
