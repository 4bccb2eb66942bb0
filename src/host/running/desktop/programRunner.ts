// Decides which game or move is meant by Play My Program and Step Through My Code.

import type { Uri } from 'vscode';
import { ASSIGNMENTS } from '../../../assignments/assignments';
import { CARD_STAGE } from '../../../check/judge/rubric';
import type { Report } from '../../../check/report/report';
import { Emitter } from '../../../controller/emitter';
import type { PlayRequest, ReportPage, StepRequest } from '../../../protocol';
import { findPlayable, startsByItself } from '../../../run/live/liveBuild';
import { anyOpening, wrongMoveOf } from '../../../run/live/recordMove';
import { requestFor } from '../../check/desktop/programs';
import type { Errand, Runner } from '../../check/runner';
import { makeZip } from './makeZip';
import type { Outfit } from './outfit';
import { Playing } from './playing';
import { Stepping } from './stepping';

export class ProgramRunner implements Runner {
  readonly changed = new Emitter<void>();
  readonly #stepping: Stepping;
  #playing: Playing | undefined;

  constructor(private readonly outfit: Outfit) {
    this.#stepping = new Stepping(outfit, {
      changed: () => this.changed.fire(),
      terminal: () => (this.#playing?.terminal.exists ? this.#playing.terminal : undefined),
    });
  }

  get currentReport(): Report | undefined {
    return this.#playing?.currentReport;
  }

  pageAt(place: Uri | undefined): Pick<ReportPage, 'game' | 'stepping'> {
    const game = this.#playing?.isShownAt(place) ? this.#playing.view : undefined;
    return { game, stepping: this.#stepping.state };
  }

  async play(errand: Errand): Promise<void> {
    const { subject, isFromPage } = errand;
    const [part] = await Promise.all([this.#partFor(errand), this.#stepping.stop()]);
    if (!this.#playing?.isOf(subject)) this.#playing?.close();
    const playing = (this.#playing ??= new Playing(subject, this.outfit, {
      changed: () => this.changed.fire(),
      closed: () => (this.#playing = undefined),
    }));
    await playing.play(part, isFromPage);
  }

  /** The game on show comes first, and then the report. With neither, there is still the opening. */
  async stepThrough(errand: Errand): Promise<void> {
    const { subject, report } = errand;
    const game = this.#playing?.isOf(subject) ? this.#playing : undefined;
    const wrong = game?.isShownAt(undefined) ? undefined : report && wrongMoveOf(report);
    const played = wrong ? undefined : game?.lastMove;
    const part = played ? game?.part : wrong ? undefined : await this.#partFor(errand);
    const request = { ...requestFor(subject, this.outfit.toolbox), part };
    await this.#stepping.open(request, wrong ?? played ?? anyOpening());
  }

  zip({ subject }: Errand): Promise<void> {
    return makeZip(subject);
  }

  async receive(request: PlayRequest | StepRequest): Promise<void> {
    await (request.type === 'step'
      ? this.#stepping.go(request.to)
      : this.#playing?.receive(request));
  }

  makeWayForReport(): void {
    this.#playing?.hide();
    void this.#stepping.stop();
  }

  dispose(): void {
    this.#playing?.close();
    this.#stepping.dispose();
  }

  /** A key or a command means the file in front, and a button of the page means what the page shows. */
  async #partFor(errand: Errand): Promise<string | undefined> {
    const { subject, place, report, isFromPage } = errand;
    const game = this.#playing;
    if (isFromPage && game?.isOf(subject) && game.isShownAt(place)) return game.part;
    const isPastCard = report?.stages.some(
      ({ id, status }) => id === CARD_STAGE && status === 'done',
    );
    return isFromPage && isPastCard ? undefined : partInFront(errand);
  }
}

/** The file in front, if it has a main of its own beside that of the game. */
async function partInFront({ subject, place }: Errand): Promise<string | undefined> {
  if (!place) return undefined;
  const found = await findPlayable(place.fsPath, ASSIGNMENTS[subject.game]).catch(() => undefined);
  return found && startsByItself(found, place.fsPath) ? place.fsPath : undefined;
}
