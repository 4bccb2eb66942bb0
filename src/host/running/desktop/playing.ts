// One program at play in the editor: its session, its terminal, its log, and whether its code has changed.

import { basename } from 'node:path';
import { debug, Disposable, SourceBreakpoint, Uri, workspace } from 'vscode';
import { ASSIGNMENTS } from '../../../assignments/assignments';
import { viewOfLiveGame } from '../../../check/live/liveView';
import { plainText } from '../../../check/read/text';
import { leadOf, type Report } from '../../../check/report/report';
import { GAME_NAMES } from '../../../core/game';
import { messageOf } from '../../../core/result';
import { printable } from '../../../core/text';
import type { PlayRequest, ShownGame } from '../../../protocol';
import type { BuildRequest } from '../../../run/live/liveBuild';
import { PlaySession, type Start } from '../../../run/live/playSession';
import type { MoveToRecord } from '../../../run/live/recordMove';
import { requestFor } from '../../check/desktop/programs';
import type { Subject } from '../../check/storedReports';
import { isUnder, keyOf, unsavedAmong, type Survey } from '../../check/subject';
import { warn } from '../../notices';
import type { Outfit } from './outfit';
import { ProgramTerminal } from './programTerminal';

const LOG_MARKS: Record<Start, string> = {
  new: 'a new game',
  'same-cards': 'the same cards again',
  undo: 'played again for an undo',
  return: 'played again with new code',
};
/** A flood is cut short in the log, which stays for the life of the window. */
const MAX_LOGGED_LENGTH = 20_000;

export class Playing {
  readonly terminal: ProgramTerminal;
  /** The file that was started in place of the game. */
  part: string | undefined;
  readonly #session: PlaySession;
  readonly #subscriptions: Disposable;
  #built: Survey | undefined;
  #isEdited = false;
  #isHidden = false;
  #isClosed = false;
  #logged = 0;

  constructor(
    private readonly subject: Subject,
    private readonly outfit: Outfit,
    private readonly owner: { changed(): void; closed(): void },
  ) {
    const terminal = (this.terminal = new ProgramTerminal({
      line: (line) => this.#type(line, true),
      interrupt: () => void this.#session.stop(),
      leave: () => this.close(),
    }));
    this.#session = new PlaySession(ASSIGNMENTS[subject.game], {
      started: (start) => {
        terminal.begin();
        this.#log(`\n--- ${this.#name}: ${LOG_MARKS[start]} ---\n`, true);
      },
      printed: (text) => {
        terminal.print(text);
        this.#log(text, false);
      },
      sent: (line, isEchoed) => {
        if (!isEchoed) terminal.echo(line);
        this.#log(`${line}\n`, true);
      },
      changed: () => this.#noteChange(),
    });
    const files = workspace.createFileSystemWatcher('**/*');
    const reconsider = (file: Uri): void => void this.#reconsider(file);
    this.#subscriptions = Disposable.from(
      files,
      files.onDidChange(reconsider),
      files.onDidCreate(reconsider),
      debug.onDidChangeBreakpoints(() => owner.changed()),
      workspace.onDidChangeTextDocument(({ document }) => reconsider(document.uri)),
    );
  }

  get view(): ShownGame {
    const { game, name } = this.subject;
    const view = viewOfLiveGame(this.#session.facts, ASSIGNMENTS[game]);
    return {
      ...view,
      heading: `${GAME_NAMES[game].title} · ${this.#name}`,
      hasNewCode:
        this.#isEdited && !view.isBusy && (this.#session.isUnderWay || view.tone === 'wrong'),
      hasBreakpoints: view.canStep && this.#hasBreakpoints,
      wholeGame: this.part === undefined ? undefined : name,
    };
  }

  get lastMove(): MoveToRecord | undefined {
    return this.#session.lastMove;
  }

  get currentReport(): Report | undefined {
    return this.#isEdited ? undefined : this.#session.facts.report;
  }

  isOf(other: Subject): boolean {
    return keyOf(other) === keyOf(this.subject) && other.uri === this.subject.uri;
  }

  /** The page follows the project in front. */
  isShownAt(place: Uri | undefined): boolean {
    const [here, { project, uri }] = [place?.toString(), this.subject];
    const isOwn =
      !here || here === uri || here === project || (!!project && isUnder(here, project));
    return isOwn && !this.#isHidden;
  }

  hide(): void {
    this.#isHidden = true;
  }

  /** After an edit it returns to the move that was reached. Otherwise it begins a new game. */
  async play(part: string | undefined, keepsKeys: boolean): Promise<void> {
    const { sideBar, keys } = this.outfit;
    await this.#reconsider();
    // Whoever mends Card for the sake of a wrong move wants to see that move, and not Card's own main.
    const isSameProgram = part === this.part || this.part === undefined;
    const returns = this.#isEdited && this.#session.isUnderWay && isSameProgram;
    const goesOn =
      this.#isHidden && !this.#isEdited && this.#session.facts.isAlive && part === this.part;
    if (!returns) this.part = part;
    this.#isHidden = false;
    const started = goesOn ? undefined : this.#start(returns ? 'return' : 'new');
    this.owner.changed();
    await sideBar.show('report', true);
    const takesKeys = !keepsKeys && !returns;
    if (takesKeys) await keys.park();
    if (!this.#isClosed) this.terminal.show(!takesKeys);
    await started;
  }

  async receive(request: PlayRequest): Promise<void> {
    switch (request.type) {
      case 'type': {
        this.#type(request.text, false);
        return;
      }
      case 'stop':
        return this.#session.stop();
      case 'closeGame': {
        this.close();
        return;
      }
      case 'showGameLine':
        return this.#showLine(request.index);
      case 'playWholeGame':
        this.part = undefined;
        this.terminal.show(true);
        return this.#start('new');
      default: {
        const starts = { newGame: 'new', sameCards: 'same-cards', undo: 'undo' } as const;
        await Promise.all(unsavedAmong(this.#built?.files ?? []).map(async (it) => it.save()));
        this.terminal.show(true);
        return this.#start(starts[request.type]);
      }
    }
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#subscriptions.dispose();
    this.terminal.dispose();
    void this.#session.close();
    this.owner.closed();
    this.owner.changed();
  }

  get #name(): string {
    return printable(this.part === undefined ? this.subject.name : basename(this.part));
  }

  get #hasBreakpoints(): boolean {
    return debug.breakpoints.some(
      (it) =>
        it.enabled &&
        it instanceof SourceBreakpoint &&
        this.#built?.files.includes(it.location.uri.toString()),
    );
  }

  async #start(start: Start): Promise<void> {
    const { subject, outfit, part } = this;
    let [survey, request]: [Survey?, BuildRequest?] = [];
    try {
      request = { ...requestFor(subject, outfit.toolbox), part };
      survey = await outfit.programs.survey(subject);
    } catch (error) {
      // Its file is gone, or its setting is wrong, so there is nothing to go on with.
      this.close();
      warn(messageOf(error));
    }
    if (this.#isClosed || !survey) return;
    const builds = start === 'new' || survey.stamp !== this.#built?.stamp;
    [this.#built, this.#isEdited] = [survey, false];
    outfit.marker.clear();
    this.terminal.expect();
    await this.#session.start(start, builds ? request : undefined);
  }

  #type(line: string, isEchoed: boolean): void {
    this.#isHidden = false;
    this.outfit.marker.clear();
    void this.#session.type(line, isEchoed);
  }

  #noteChange(): void {
    if (this.#isClosed) return;
    const { moment, activity, isAlive, report } = this.#session.facts;
    if (!isAlive && (!activity || activity === 'stopped')) {
      this.terminal.end(
        moment ? undefined : report && (leadOf(report)?.transcript ?? report.headline),
      );
    }
    this.owner.changed();
  }

  #log(text: string, beginsReply: boolean): void {
    if (beginsReply) this.#logged = 0;
    const room = MAX_LOGGED_LENGTH - this.#logged;
    this.#logged += text.length;
    if (room <= 0) return;
    const kept = text.length < room ? text : `${text.slice(0, room)}\n[…]\n`;
    this.outfit.log(this.subject.game, plainText(kept));
  }

  async #showLine(index: number): Promise<void> {
    const { report } = this.#session.facts;
    const place = report && leadOf(report)?.locations?.[index];
    const how = { isOutdated: this.#isEdited, goThere: true };
    if (place) await this.outfit.marker.mark(Uri.file(place.file), place, how);
  }

  /** This comes with every key that is typed, and so reads no file while one is unsaved. */
  async #reconsider(file?: Uri): Promise<void> {
    const [built, { programs }] = [this.#built, this.outfit];
    const isOwn =
      !file || built?.files.includes(file.toString()) || programs.mayTakeIn(this.subject, file);
    if (!built || !isOwn) return;
    programs.keepWarm();
    const isEdited =
      unsavedAmong(built.files).length > 0 ||
      (await programs.survey(this.subject).catch(() => undefined))?.stamp !== built.stamp ||
      unsavedAmong(built.files).length > 0;
    if (built !== this.#built || isEdited === this.#isEdited) return;
    this.#isEdited = isEdited;
    this.owner.changed();
  }
}
