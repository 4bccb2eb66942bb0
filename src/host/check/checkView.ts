// Shows reports in VS Code's Testing view.

import {
  commands,
  Location,
  Position,
  ProgressLocation,
  TestMessage,
  TestRunProfileKind,
  TestRunRequest,
  tests,
  Uri,
  window,
  type Disposable,
  type TestController,
  type TestItem,
  type TestRun,
} from 'vscode';
import type { CheckResult, Replay, Report } from '../../check/report';
import { explanationOf, fullReport, tallyOf } from '../../check/reportText';
import { GAME_NAMES, type GameId } from '../../core/game';
import { messageOf } from '../../core/result';
import { asPlainText } from '../notices';

/** Something that can be checked, and checked again. */
export interface Subject {
  readonly game: GameId;
  readonly name: string;
  readonly uri?: Uri | undefined;
  /** Undefined if the user backed out. */
  check(signal: AbortSignal, onProgress: (message: string) => void): Promise<Report | undefined>;
}

export class CheckView implements Disposable {
  readonly #subjects = new WeakMap<TestItem, Subject>();
  readonly #replays = new Map<string, { game: GameId; replay: Replay }>();
  readonly #running = new Map<string, AbortController>();
  /** Made on first use, so that players who check nothing get no Testing icon. */
  #controller: TestController | undefined;

  async show(subject: Subject): Promise<void> {
    const controller = (this.#controller ??= this.#createController());
    const id = `${subject.game} ${subject.uri?.toString() ?? subject.name}`;
    const label = asPlainText(`${GAME_NAMES[subject.game].title}: ${subject.name}`);
    const root = controller.items.get(id) ?? controller.createTestItem(id, label, subject.uri);
    controller.items.add(root);
    this.#subjects.set(root, subject);
    const report = await this.#run(controller, root, new TestRunRequest([root]));
    if (!report) return;
    const failed = report.checks.find(({ status }) => status === 'failed');
    const problem = root.children.get(failed?.id ?? UNCHECKED);
    if (problem) await commands.executeCommand('testing.showMostRecentOutput');
    await commands.executeCommand(
      'vscode.revealTestInExplorer',
      problem ?? root.children.get(report.checks[0]?.id ?? ''),
    );
  }

  replayFor(item: TestItem): { game: GameId; replay: Replay } | undefined {
    return this.#replays.get(keyOf(item));
  }

  dispose(): void {
    for (const running of this.#running.values()) running.abort();
    this.#controller?.dispose();
  }

  #createController(): TestController {
    const controller = tests.createTestController('mot-games', 'Mot & Mystery 21');
    // A case cannot be dealt on demand, so running one check plays whole games again.
    controller.createRunProfile('Check', TestRunProfileKind.Run, async (request) => {
      const items = request.include ?? Array.from(controller.items, ([, item]) => item);
      for (const root of new Set(items.map((item) => item.parent ?? item))) {
        const whole = new TestRunRequest([root], undefined, request.profile);
        if (!(await this.#run(controller, root, whole))) break;
      }
    });
    return controller;
  }

  async #run(
    controller: TestController,
    root: TestItem,
    request: TestRunRequest,
  ): Promise<Report | undefined> {
    const subject = this.#subjects.get(root);
    if (!subject) return undefined;
    this.#running.get(root.id)?.abort();
    const cancel = new AbortController();
    this.#running.set(root.id, cancel);
    const run = controller.createTestRun(request, root.label, false);
    run.token.onCancellationRequested(() => cancel.abort());
    const title = asPlainText(`Checking ${subject.name}`);
    try {
      root.busy = true;
      const report = await window.withProgress(
        { location: ProgressLocation.Notification, title, cancellable: true },
        (progress, token) => {
          token.onCancellationRequested(() => cancel.abort());
          return subject.check(cancel.signal, (message) => progress.report({ message }));
        },
      );
      if (report) this.#publish(controller, root, run, report);
      return report;
    } catch (error) {
      if (!cancel.signal.aborted) {
        void window.showErrorMessage(asPlainText(messageOf(error)));
      }
      return undefined;
    } finally {
      root.busy = false;
      run.end();
    }
  }

  #publish(controller: TestController, root: TestItem, run: TestRun, report: Report): void {
    const { game, checks, notes, reason, stoppedAt } = report;
    root.description = tallyOf(report);
    root.children.replace([]);
    const add = (id: string, label: string): TestItem => {
      const item = controller.createTestItem(id, asPlainText(label), root.uri);
      item.sortText = String(root.children.size).padStart(3, '0');
      root.children.add(item);
      return item;
    };

    if (reason) {
      const item = add(UNCHECKED, 'Could not check');
      item.description = `— ${asPlainText(reason)}`;
      const { transcript } = checks.find(({ id }) => id === stoppedAt) ?? {};
      run.errored(item, [new TestMessage(wrapped(reason)), ...transcriptMessage(transcript)]);
    }
    for (const check of checks) {
      const item = add(check.id, check.title);
      if (check.replay) this.#replays.set(keyOf(item), { game, replay: check.replay });
      if (check.status === 'passed') run.passed(item);
      else if (check.status === 'failed') run.failed(item, messagesFor(check));
      else run.skipped(item);
      if (check.status === 'failed') item.description = `— ${asPlainText(check.message)}`;
      if (check.status === 'not-reached') item.description = 'not reached';
    }
    notes.forEach((note, index) => run.skipped(add(`note ${index}`, `Note: ${note}`)));
    run.appendOutput(fullReport(report).replaceAll('\n', '\r\n'));
  }
}

const UNCHECKED = 'unchecked';

function keyOf(item: TestItem): string {
  return `${item.parent?.id ?? ''} ${item.id}`;
}

/** Messages are plain strings and never Markdown, since they quote what a program printed. */
function messagesFor(check: CheckResult): TestMessage[] {
  const { expected, actual, replay, transcript, locations = [] } = check;
  const located = locations.map(({ file, line, message }) => {
    const place = new Location(Uri.file(file), new Position(line - 1, 0));
    return Object.assign(new TestMessage(message), { location: place });
  });
  const hasDiff = expected !== undefined && actual !== undefined;
  const words = [...explanationOf(check), ...(actual && !hasDiff ? [`Printed:\n${actual}`] : [])];
  const about = [
    new TestMessage(wrapped(words.join('\n'))),
    ...(hasDiff ? [TestMessage.diff('Expected and printed', expected, actual)] : []),
  ];
  if (replay) for (const message of about) message.contextValue = 'motPosition';
  return [...about, ...located, ...transcriptMessage(transcript)];
}

/** VS Code shows a message in an editor that does not wrap. */
function wrapped(text: string): string {
  return text.replace(/(?=.{67})(.{1,66}) /g, '$1\n');
}

function transcriptMessage(transcript: string | undefined): TestMessage[] {
  return transcript ? [new TestMessage(`Transcript\n\n${transcript}`)] : [];
}
