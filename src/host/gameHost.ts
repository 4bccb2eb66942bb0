import { Uri, type ExtensionContext } from 'vscode';
import { Controller } from '../controller/controller';
import { rememberAids } from '../controller/lastingAids';
import { RecordKeeper } from '../controller/recordKeeper';
import { SaveSlot } from '../controller/saveSlot';
import type { Aid, Presenter } from '../core/presenter';
import { afterDrawing } from './afterDrawing';
import { GameLog } from './console/gameLog';
import { GameTerminal } from './console/terminal';
import { publishContextKeys } from './contextKeys';
import { warn } from './notices';
import { RecordFiles } from './storage/recordFiles';
import type { KeyKeeper } from './table/keyKeeper';
import type { SideBar } from './table/sideBar';
import { Tables } from './table/tables';

/** One game's controller, joined to the parts of VS Code that show and store it. */
export class GameHost<State, View> {
  readonly saveSlot: SaveSlot<State>;
  readonly record: RecordKeeper;
  readonly controller: Controller<State, View>;
  readonly tables: Tables<State, View>;
  readonly terminal: GameTerminal<State, View>;
  readonly log: GameLog<State, View>;

  constructor(
    context: ExtensionContext,
    presenter: Presenter<State, View>,
    sideBar: SideBar,
    keys: KeyKeeper,
  ) {
    const { game } = presenter;
    // Desktop VS Code deletes the workspace state of a window that has no folder.
    const storage = context.storageUri ? context.workspaceState : context.globalState;
    const files = new RecordFiles(Uri.joinPath(context.globalStorageUri, 'record', game.id));
    this.saveSlot = new SaveSlot(game, storage, warn, afterDrawing);
    if (!context.storageUri) void this.saveSlot.takeOver(context.workspaceState);
    this.record = new RecordKeeper(game.id, files, storage, warn);
    this.controller = new Controller(presenter, this.saveSlot, this.record, warn);
    this.tables = new Tables(this.controller, sideBar, keys, context.extensionUri);
    this.terminal = new GameTerminal(this.controller, keys);
    this.log = new GameLog(this.controller);
    context.subscriptions.push(
      this.tables,
      this.terminal,
      this.log,
      rememberAids(this.controller, context.workspaceState),
      publishContextKeys(this.controller, () => this.saveSlot.keptAside.length > 0),
    );
  }

  async showNewGame(): Promise<void> {
    this.controller.newGame();
    await this.tables.show();
  }

  async showVariant(variant: string): Promise<void> {
    this.controller.playVariant(variant);
    await this.tables.show();
  }

  async showAid(aid: Aid, open = true): Promise<void> {
    this.controller.ensureGame();
    await Promise.all([this.tables.show(), this.controller.setAid(aid, open)]);
  }
}
