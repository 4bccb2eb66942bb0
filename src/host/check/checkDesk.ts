// Joins checking to the editor: its commands, the "My program" page, and changes to files.

import * as v from 'valibot';
import { Disposable, window, workspace, type Uri } from 'vscode';
import { leadOf, type Replay } from '../../check/report';
import type { GameId } from '../../core/game';
import { messageOf } from '../../core/result';
import { ToCheckerSchema, type ToChecker } from '../../protocol';
import { mention, warn } from '../notices';
import type { SideBar } from '../table/sideBar';
import { Checking } from './checking';
import { KeptReports, uriOfLine } from './keptReports';
import { LineMarker } from './lineMarker';
import type { Checker, ProgramChecker } from './subject';
import { transcripts } from './transcripts';

export interface Surroundings {
  readonly sideBar: SideBar;
  /** Where reports are kept. */
  readonly folder: Uri;
  readonly openPosition: (game: GameId, replay: Replay) => Promise<void>;
  readonly onHasReports: () => void;
}

export class CheckDesk implements Disposable {
  readonly #marker = new LineMarker();
  readonly #subscriptions: Disposable;
  #hasBrief = false;

  static async open(around: Surroundings, programs?: ProgramChecker): Promise<CheckDesk> {
    const reports = new KeptReports(around.folder);
    await reports.load();
    const checking = new Checking(reports, programs);
    if (window.activeTextEditor) checking.turnTo(window.activeTextEditor.document.uri);
    await checking.reconsider();
    return new CheckDesk(around, checking);
  }

  private constructor(
    private readonly around: Surroundings,
    private readonly checking: Checking,
  ) {
    const reconsider = (file?: Uri): void => void checking.reconsider(file);
    const files = workspace.createFileSystemWatcher('**/*');
    this.#subscriptions = Disposable.from(
      checking,
      this.#marker,
      checking.changed.listen(() => this.#draw()),
      files,
      files.onDidChange(reconsider),
      files.onDidCreate(reconsider),
      files.onDidDelete(reconsider),
      workspace.onDidChangeTextDocument(({ document }) => reconsider(document.uri)),
      workspace.onDidSaveTextDocument(({ uri }) => {
        reconsider(uri);
        void checking.checkOnSave(uri);
      }),
      // Nothing watches a file outside the workspace, which another editor may have changed.
      window.onDidChangeWindowState(({ focused }) => focused && reconsider()),
      window.onDidChangeActiveTextEditor(
        (editor) => editor && checking.turnTo(editor.document.uri),
      ),
    );
    this.#draw();
    if (checking.programs && !checking.shown) void this.#lookForBrief();
  }

  async checkProgram(game: GameId | undefined, given: unknown): Promise<void> {
    const { programs } = this.checking;
    if (programs) await this.#check(programs, game, given);
    else warn('A browser cannot run your program. Run it elsewhere, and use Check a Transcript.');
  }

  checkTranscript(game: GameId, given: unknown): Promise<void> {
    return this.#check(transcripts, game, given);
  }

  /** Leaves the keys where they are, so that the student can go on typing. */
  async checkAgain(): Promise<void> {
    const { shown } = this.checking;
    if (!shown) {
      mention('No program has been checked yet');
      return;
    }
    await this.#showWhile(this.checking.checkAgain(shown), true);
  }

  async start(game: GameId | undefined, folder: unknown): Promise<void> {
    const { programs } = this.checking;
    if (programs) await programs.start(game, folder).then(() => this.#lookForBrief());
    else warn('A browser cannot start a Java project. Open VS Code on a computer for that.');
  }

  /** Anything but a request, such as `ready`, is answered with the page. */
  async receive(message: unknown): Promise<void> {
    const { success, output } = v.safeParse(ToCheckerSchema, message);
    if (success) await this.#perform(output).catch((error: unknown) => warn(messageOf(error)));
    else this.#draw();
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  async #check(checker: Checker, game: GameId | undefined, given: unknown): Promise<void> {
    const subject = await checker.find(game, given, this.checking.subjects);
    if (subject) await this.#showWhile(this.checking.check(subject), false);
  }

  async #showWhile(check: Promise<boolean>, preserveFocus: boolean): Promise<void> {
    this.#marker.clear();
    const [hasReport] = await Promise.all([
      check,
      this.around.sideBar.show('report', preserveFocus),
    ]);
    // A program's line is on the page, with its code. A transcript's needs the lines around it.
    if (hasReport && this.checking.shown?.subject.kind === 'transcript') {
      await this.#mark('locations', 0, false);
    }
  }

  async #perform(message: ToChecker): Promise<void> {
    const { shown, programs } = this.checking;
    switch (message.type) {
      case 'start':
        return this.start(undefined, undefined);
      case 'check':
        return this.checkProgram(undefined, undefined);
      case 'checkAgain':
        return this.checkAgain();
      case 'cancel':
        this.checking.cancel();
        return;
      case 'addHandOuts':
        if (shown) await programs?.addHandOuts(shown.subject);
        return this.checkAgain();
      case 'openPosition': {
        const replay = shown && leadOf(shown.report)?.replay;
        return replay && this.around.openPosition(shown.subject.game, replay);
      }
      case 'unmarkLine':
        this.#marker.clear();
        return;
      case 'showLine':
      case 'showStep':
        if (message.report !== shown?.id) return;
        return message.type === 'showLine'
          ? this.#mark('locations', message.index, true)
          : this.#mark('trace', message.index, false);
    }
  }

  async #mark(list: 'locations' | 'trace', index: number, goThere: boolean): Promise<void> {
    const { shown } = this.checking;
    const place = shown && leadOf(shown.report)?.[list]?.[index];
    const file = place && uriOfLine(shown.subject, place.file);
    if (!file) return;
    await this.#marker.mark(file, place, { isOutdated: this.checking.isOutdated(shown), goThere });
  }

  async #lookForBrief(): Promise<void> {
    this.#hasBrief = (await workspace.findFiles('{BRIEF.md,*/BRIEF.md}', null, 1)).length > 0;
    this.#draw();
  }

  #draw(): void {
    const { page } = this.checking;
    this.around.sideBar.drawReport({ ...page, hasBrief: this.#hasBrief });
    if (page.report) this.around.onHasReports();
  }
}
