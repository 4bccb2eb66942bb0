// Joins a student's program to the editor: its commands, the "My program" page, and changes to files.

import * as v from 'valibot';
import { Disposable, Uri, window, workspace } from 'vscode';
import { leadOf, type Replay } from '../../check/report/report';
import type { GameId } from '../../core/game';
import { messageOf } from '../../core/result';
import { fileName } from '../../core/text';
import { ToCheckerSchema, type ToChecker } from '../../protocol';
import { setContext } from '../contextKeys';
import { mention, warn } from '../notices';
import type { KeyKeeper } from '../table/keyKeeper';
import type { SideBar } from '../table/sideBar';
import type { StepCards } from '../table/stepCards';
import { Checking } from './checking';
import { provideClipboardText, uriOfLine } from './clipboardText';
import { Front } from './front';
import { FrontBrief } from './frontBrief';
import { KeptReports } from './keptReports';
import { LineMarker } from './lineMarker';
import { reportPage } from './reportPage';
import type { ErrandKind, Runner } from './runner';
import { Squiggles } from './squiggles';
import type { Subject } from './storedReports';
import type { ProgramChecker, WorkerRunner } from './subject';
import { findTranscript, transcriptChecker } from './transcripts';

export interface Surroundings {
  readonly sideBar: SideBar;
  readonly stepCards: StepCards;
  readonly keys: KeyKeeper;
  /** Where reports are kept. */
  readonly folder: Uri;
  readonly openPosition: (game: GameId, replay: Replay) => Promise<void>;
  /** Writes to a game's output channel. */
  readonly log: (game: GameId, text: string) => void;
  readonly setHasReports: (hasReports: boolean) => void;
}

/** What a computer has, and a browser has not. */
export interface Machine {
  readonly programs: ProgramChecker;
  runner(marker: LineMarker): Runner;
}

const IN_A_BROWSER =
  'A browser cannot run your program. Run it elsewhere, and use Check a Transcript.';

export class CheckDesk implements Disposable {
  readonly #marker = new LineMarker();
  readonly #squiggles = new Squiggles();
  readonly #front: Front;
  readonly #subscriptions: Disposable;
  readonly #runner: Runner | undefined;
  readonly #brief: FrontBrief;

  static async open(
    around: Surroundings,
    extension: Uri,
    runWorker: WorkerRunner,
    machine?: Machine,
  ): Promise<CheckDesk> {
    const reports = new KeptReports(around.folder);
    await reports.load();
    const checking = new Checking(
      reports,
      transcriptChecker(extension, runWorker),
      machine?.programs,
    );
    await checking.reconsider();
    return new CheckDesk(around, checking, machine);
  }

  private constructor(
    private readonly around: Surroundings,
    private readonly checking: Checking,
    machine: Machine | undefined,
  ) {
    const runner = (this.#runner = machine?.runner(this.#marker));
    const front = (this.#front = new Front(checking.reports, checking.surveys, checking.programs));
    this.#brief = new FrontBrief(front, checking.programs, () => this.#draw());
    front.followEditors();
    const reconsider = (file?: Uri): void => {
      void checking.reconsider(file);
      if (file?.path.toLowerCase().endsWith('.md')) void this.#brief.find();
    };
    const files = workspace.createFileSystemWatcher('**/*');
    this.#subscriptions = Disposable.from(
      checking,
      this.#marker,
      this.#squiggles,
      provideClipboardText(checking.reports),
      checking.changed.listen(() => this.#draw()),
      front.changed.listen(() => void this.#brief.find()),
      ...(runner ? [runner, runner.changed.listen(() => this.#draw())] : []),
      files,
      files.onDidChange(reconsider),
      files.onDidCreate(reconsider),
      files.onDidDelete(reconsider),
      workspace.onDidChangeTextDocument(({ document }) =>
        checking.noteEdit(document.uri, document.isDirty),
      ),
      workspace.onDidSaveTextDocument(({ uri }) => checking.checkOnSave(uri, front.report)),
      // Nothing watches a file outside the workspace, which another editor may have changed.
      window.onDidChangeWindowState(({ focused }) => focused && reconsider()),
      window.onDidChangeActiveTextEditor((editor) => editor && front.followEditors()),
    );
    void this.#brief.find();
  }

  async checkProgram(game: GameId | undefined, given: unknown): Promise<void> {
    this.#turnTo(given);
    const { place } = this.#front;
    await this.#check(await this.#programInFront(game, false), false, place);
  }

  async run(kind: ErrandKind, game: GameId | undefined, given: unknown): Promise<void> {
    this.#turnTo(given);
    await this.#run(kind, game, false);
  }

  async checkTranscript(game: GameId, given: unknown): Promise<void> {
    await this.#check(await findTranscript(game, given), false);
  }

  /** Leaves the keys where they are, so that the student can go on typing. */
  async checkAgain(): Promise<void> {
    if (this.checking.reports.all.length === 0) {
      mention('No program has been checked yet');
      return;
    }
    this.#front.followEditors();
    await this.#checkFront();
  }

  async start(game: GameId | undefined, folder: unknown): Promise<void> {
    const { programs } = this.checking;
    if (!programs) {
      warn('A browser cannot start a Java project. Use the desktop version of VS Code for that.');
    } else if (await programs.start(game, folder)) {
      this.around.keys.letGo();
      await this.#brief.find();
    }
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

  /** Saves and checks whatever the page is about. */
  async #checkFront(): Promise<void> {
    const { report, place, leftOut } = this.#front;
    const { programs, knownPrograms: known } = this.checking;
    const found =
      report && !leftOut
        ? this.checking.findAgain(report.subject)
        : programs?.find({ game: undefined, place, saves: true, known });
    await this.#check(await found, true, place);
  }

  #turnTo(given: unknown): void {
    if (given instanceof Uri) this.#front.turnTo(undefined, given);
    else this.#front.followEditors();
  }

  async #programInFront(named: GameId | undefined, saves: boolean): Promise<Subject | undefined> {
    const { programs, knownPrograms: known } = this.checking;
    if (!programs) {
      warn(IN_A_BROWSER);
      return undefined;
    }
    const { report, place } = this.#front;
    const isMeant = ({ kind, game }: Subject): boolean =>
      kind === 'program' && game === (named ?? game);
    // With no code in front, the program that was checked last is meant.
    const latest = place
      ? undefined
      : [...(report ? [report.subject] : []), ...known].find(isMeant);
    return programs.find({
      game: named ?? latest?.game,
      place: place ?? (latest && programs.placeOf(latest)),
      saves,
      known,
    });
  }

  async #run(kind: ErrandKind, game: GameId | undefined, isFromPage: boolean): Promise<void> {
    const { place, report: shown } = this.#front;
    // Two games may share a file, and the page means the one that it shows.
    const meant = game ?? (isFromPage && !this.#front.leftOut ? shown?.subject.game : undefined);
    const subject = await this.#programInFront(meant, true);
    if (!subject) return;
    this.#marker.clear();
    this.#front.turnTo(subject, place ?? this.checking.programs?.placeOf(subject));
    await this.#runner?.[kind]({ subject, place, report: this.#front.report?.report, isFromPage });
  }

  async #check(subject: Subject | undefined, preserveFocus: boolean, place?: Uri): Promise<void> {
    if (!subject) return;
    this.#marker.clear();
    this.#runner?.makeWayForReport();
    const check = this.checking.check(subject);
    this.#front.turnTo(subject, place);
    const [ending] = await Promise.all([check, this.around.sideBar.show('report', preserveFocus)]);
    // A program's line is on the page, with its code. A transcript's needs the lines around it.
    const isInFront = ending === 'reported' && this.#front.report?.subject === subject;
    if (isInFront && subject.kind === 'transcript' && !this.#front.report.isLong) {
      await this.#mark(0, false);
    }
  }

  async #perform(message: ToChecker): Promise<void> {
    const { report: shown, place } = this.#front;
    switch (message.type) {
      case 'start':
        return this.start(undefined, undefined);
      case 'play':
      case 'stepThrough':
      case 'zip':
        return this.#run(message.type, undefined, true);
      case 'check':
        return this.#checkFront();
      case 'cancel':
        this.checking.cancel();
        return;
      case 'addHandOuts':
        if (shown) await this.checking.programs?.addHandOuts(shown.subject);
        return this.#checkFront();
      case 'openPosition': {
        const replay = shown && leadOf(shown.report)?.replay;
        return replay && this.around.openPosition(shown.subject.game, replay);
      }
      case 'chooseReport': {
        const kept = this.checking.reports.withId(message.report);
        if (kept) this.#front.turnTo(kept.subject);
        return;
      }
      case 'removeReport': {
        const kept = this.checking.reports.withId(message.report);
        if (kept === shown) this.#front.turnTo(undefined, place);
        return kept && this.checking.remove(kept);
      }
      case 'showLine':
        return message.report === shown?.id ? this.#mark(message.index, true) : undefined;
      default:
        return this.#runner?.receive(message);
    }
  }

  async #mark(index: number, goThere: boolean): Promise<void> {
    const { report: shown } = this.#front;
    const place = shown && leadOf(shown.report)?.locations?.[index];
    if (!place) return;
    const isOutdated = this.checking.surveys.standingOf(shown) !== 'current';
    await this.#marker.mark(uriOfLine(shown, place.file), place, { isOutdated, goThere });
  }

  #draw(): void {
    const { reports, surveys } = this.checking;
    const current = reports.all.filter((kept) => surveys.standingOf(kept) === 'current');
    const played = this.#runner?.currentReport;
    this.#squiggles.show([...current.map(({ report }) => report), ...(played ? [played] : [])]);
    const page = {
      ...reportPage(this.checking, this.#front, this.#brief.parts),
      ...this.#runner?.pageAt(this.#front.place),
    };
    this.around.sideBar.drawReport(page);
    this.around.setHasReports(page.kept.length > 0);
    // A file such as CardDeck.java does not look like a game, but is a part of one.
    const { place } = this.#front;
    const isProgram = Boolean(
      page.game ?? page.brief ?? (page.report && !page.report.isTranscript),
    );
    setContext('motGames.isProgramInFront', isProgram);
    setContext('motGames.programFiles', isProgram && place ? [fileName(place.path)] : []);
  }
}
