// Step Through My Code: records a move, and opens it in VS Code's debugger with the cards below.

import {
  commands,
  debug,
  DebugAdapterInlineImplementation,
  Disposable,
  ProgressLocation,
  TextEditorSelectionChangeKind,
  Uri,
  window,
  workspace,
  type DebugSession,
} from 'vscode';
import { viewOfStep, type StepView } from '../../../check/stepping/stepView';
import { Walk } from '../../../check/stepping/walk';
import type { ReportPage, StepRequest } from '../../../protocol';
import type { BuildRequest } from '../../../run/live/liveBuild';
import { recordMove, type MoveToRecord } from '../../../run/live/recordMove';
import { setContext } from '../../contextKeys';
import { warn } from '../../notices';
import { WalkAdapter } from './debugAdapter';
import { DEBUG_TYPE } from './debugKey';
import type { Outfit } from './outfit';
import type { ProgramTerminal } from './programTerminal';

/**
 * The debugger hands the keys to the editor after every step, where a second press of one of ours
 * would be typed into the code. While this context key is set, the manifest sends them back to us.
 */
const HAS_KEYS = 'motGames.stepKeys';

interface Owner {
  changed(): void;
  /** What the panel goes back to. */
  terminal(): ProgramTerminal | undefined;
}

export class Stepping {
  readonly #subscriptions: Disposable;
  #recording: AbortController | undefined;
  #adapter: WalkAdapter | undefined;
  #session: DebugSession | undefined;
  #view: StepView | undefined;
  #hasKeys = false;
  #lastStep: StepRequest['to'] = 'next';

  constructor(
    private readonly outfit: Outfit,
    private readonly owner: Owner,
  ) {
    const { Keyboard, Mouse } = TextEditorSelectionChangeKind;
    this.#subscriptions = Disposable.from(
      debug.registerDebugAdapterDescriptorFactory(DEBUG_TYPE, {
        createDebugAdapterDescriptor: (session) => {
          this.#session = session;
          return this.#adapter && new DebugAdapterInlineImplementation(this.#adapter);
        },
      }),
      outfit.stepCards.requests.listen(({ to }) => void this.go(to)),
      commands.registerCommand('motGames.step', (to: StepRequest['to'] = this.#lastStep) => {
        // A key that was on its way as they turned to their code must not move the cursor.
        if (this.#hasKeys) void this.go(to);
      }),
      window.onDidChangeTextEditorSelection(({ kind }) => {
        if (kind === Keyboard || kind === Mouse) this.#holdKeys(false);
      }),
      // The recording is of the old code, so its lines would no longer be those in the editor.
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && this.#shows(document.uri)) void this.stop();
      }),
    );
  }

  get state(): ReportPage['stepping'] {
    return this.#recording ? 'recording' : this.#view;
  }

  async open(request: BuildRequest, move: MoveToRecord): Promise<void> {
    const { keys, stepCards } = this.outfit;
    keys.leaveAlone();
    await this.stop();
    const recording = (this.#recording = new AbortController());
    this.owner.changed();
    try {
      const recorded = await window.withProgress(
        { location: ProgressLocation.Window, title: 'Recording the move' },
        () => recordMove(request, move, recording.signal),
      );
      recording.signal.throwIfAborted();
      if (!recorded.ok) {
        warn(recorded.error);
        return;
      }
      const walk = new Walk(recorded.value, request.assignment.table);
      this.#adapter = new WalkAdapter(walk, {
        moved: () => this.#draw(viewOfStep(walk)),
        ending: () => this.#putAway(),
      });
    } catch (error) {
      if (recording.signal.aborted) return;
      throw error;
    } finally {
      if (this.#recording === recording) this.#recording = undefined;
      this.owner.changed();
    }
    keys.letGo();
    this.#lastStep = 'next';
    this.#holdKeys(true);
    await commands.executeCommand('workbench.view.debug');
    const configuration = {
      ...{ type: DEBUG_TYPE, request: 'launch', name: 'Step Through My Code' },
      ...{ isRecorded: true, internalConsoleOptions: 'neverOpen' },
    };
    const hasStarted = await debug.startDebugging(undefined, configuration, {
      suppressSaveBeforeStart: true,
    });
    await (hasStarted ? stepCards.show() : this.#putAway());
  }

  async go(to: StepRequest['to']): Promise<void> {
    if (to === 'stop') return this.stop();
    if (!this.#adapter) return;
    this.#lastStep = to;
    this.#holdKeys(true);
    this.#adapter.take(to);
  }

  async stop(): Promise<void> {
    this.#recording?.abort();
    const session = this.#session;
    this.#session = undefined;
    if (session) await debug.stopDebugging(session);
  }

  dispose(): void {
    this.#recording?.abort();
    this.#subscriptions.dispose();
  }

  #shows(file: Uri): boolean {
    const sources = [...(this.#adapter?.walk.run.sources.values() ?? [])];
    return sources.some((source) => Uri.file(source.file).toString() === file.toString());
  }

  /** The side bar and the panel go back to what they showed. */
  async #putAway(): Promise<void> {
    const [{ stepCards, sideBar }, terminal] = [this.outfit, this.owner.terminal()];
    this.#adapter = this.#session = undefined;
    this.#holdKeys(false);
    if (stepCards.isInSight && terminal) terminal.show(true);
    else if (stepCards.isInSight) await commands.executeCommand('workbench.action.closePanel');
    this.#draw(undefined);
    await sideBar.show('report', true);
  }

  #draw(view: StepView | undefined): void {
    this.outfit.stepCards.draw((this.#view = view));
    this.owner.changed();
  }

  #holdKeys(holds: boolean): void {
    setContext(HAS_KEYS, (this.#hasKeys = holds));
  }
}
