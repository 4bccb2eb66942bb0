// Shows reports in VS Code's Testing view, which also writes a failure beside its line.

import {
  Location,
  Range,
  TestMessage,
  TestRunProfileKind,
  TestRunRequest,
  tests,
  Uri,
  type Disposable,
  type TestController,
  type TestItem,
  type TestRun,
} from 'vscode';
import { ASSIGNMENTS } from '../../assignments/assignments';
import { outputAtStop, type CheckResult } from '../../check/report/report';
import { failureInWords, fullReport, notesOf, tallyOf } from '../../check/report/reportText';
import { GAME_NAMES } from '../../core/game';
import { asPlainText } from '../notices';
import { uriOfLine } from './clipboardText';
import { positionAsText } from './position';
import type { KeptReport, Subject } from './storedReports';
import { keyOf } from './subject';

/** One check, from its start to its report. Without a report, it says why there is none. */
export interface ShownRun {
  end(outcome: KeptReport | string): void;
}

export class TestingView implements Disposable {
  /** Made on first use, so that players who check nothing get no Testing icon. */
  #controller: TestController | undefined;

  constructor(private readonly checkAgain: (keys: readonly string[]) => Promise<void>) {}

  begin(subject: Subject, onCancel?: () => void): ShownRun {
    const controller = (this.#controller ??= this.#createController());
    const key = keyOf(subject);
    const uri = subject.uri === undefined ? undefined : Uri.parse(subject.uri);
    const root = controller.items.get(key) ?? controller.createTestItem(key, '', uri);
    root.label = asPlainText(`${GAME_NAMES[subject.game].title}: ${subject.name}`);
    controller.items.add(root);
    const run = controller.createTestRun(new TestRunRequest([root]), root.label, false);
    run.token.onCancellationRequested(() => onCancel?.());
    root.busy = true;
    return {
      end(outcome) {
        if (typeof outcome !== 'string') publish(controller, root, run, outcome);
        else if (outcome) root.description = asPlainText(outcome);
        root.busy = false;
        run.end();
      },
    };
  }

  /** VS Code then fades its results. It would go on writing a failure beside a line that has been mended. */
  markOutdated(kept: KeptReport): void {
    const { subject, report } = kept;
    const checks = report.checks.map((check) => ({ ...check, locations: undefined }));
    const isPlaced = report.checks.some(({ locations }) => locations?.length);
    if (isPlaced) this.begin(subject).end({ ...kept, report: { ...report, checks } });
    const root = this.#controller?.items.get(keyOf(subject));
    if (root) this.#controller?.invalidateTestResults(root);
  }

  keepOnly(reports: readonly KeptReport[]): void {
    const keys = reports.map(({ subject }) => keyOf(subject));
    const items = this.#controller?.items;
    for (const [key] of [...(items ?? [])]) if (!keys.includes(key)) items?.delete(key);
  }

  dispose(): void {
    this.#controller?.dispose();
  }

  #createController(): TestController {
    const controller = tests.createTestController('mot-games', 'Mot & Mystery 21');
    // A case cannot be dealt on demand, so running one check plays whole games again.
    controller.createRunProfile('Check', TestRunProfileKind.Run, async (request) => {
      const items = request.include ?? Array.from(controller.items, ([, item]) => item);
      await this.checkAgain([...new Set(items.map((item) => (item.parent ?? item).id))]);
    });
    return controller;
  }
}

function publish(controller: TestController, root: TestItem, run: TestRun, kept: KeptReport): void {
  const { report, subject } = kept;
  const { checks, reason } = report;
  root.description = tallyOf(report);
  root.children.replace([]);
  // An item has no range. That would put a mark in the margin, where a click for a breakpoint
  // would check again and open the Test Results panel.
  const add = (id: string, label: string, description = '', place?: Location): TestItem => {
    const item = controller.createTestItem(id, asPlainText(label), place?.uri ?? root.uri);
    item.description = description && `— ${asPlainText(description)}`;
    item.sortText = String(root.children.size).padStart(3, '0');
    root.children.add(item);
    return item;
  };

  if (reason) {
    const messages = [new TestMessage(wrapped(reason)), ...transcriptMessage(outputAtStop(report))];
    run.errored(add('unchecked', 'Could not check', reason), messages);
  }
  for (const check of checks) {
    const { id, title, status, cause, message, follows } = check;
    // Only a cause is marked in the code, and not what follows from it.
    const place = cause || follows ? undefined : placeOf(check, kept);
    const item = add(id, title, status === 'passed' ? '' : (check.explanation ?? message), place);
    if (status === 'passed') run.passed(item);
    else if (status === 'failed' && !cause) run.failed(item, messagesFor(check, subject, place));
    else run.skipped(item);
  }
  notesOf(report).forEach((note, index) => run.skipped(add(`note ${index}`, note)));
  run.appendOutput(fullReport(report, ASSIGNMENTS[report.game]).replaceAll('\n', '\r\n'));
}

function placeOf({ locations = [] }: CheckResult, kept: KeptReport): Location | undefined {
  const [first] = locations;
  const uri = first && uriOfLine(kept, first.file);
  return uri && new Location(uri, new Range(first.line - 1, 0, first.line - 1, 0));
}

/** Messages are plain strings and never Markdown, since they quote what a program printed. */
function messagesFor(check: CheckResult, { game }: Subject, place?: Location): TestMessage[] {
  const { expected, actual, replay, transcript } = check;
  const hasDiff = expected !== undefined && actual !== undefined;
  const question = check.locations?.[0]?.question;
  const words = [
    ...failureInWords(check),
    ...(question ? [`About this line: ${question}`] : []),
    ...(actual && !hasDiff ? [`Printed:\n${actual}`] : []),
  ];
  const explanation = new TestMessage(wrapped(words.join('\n')));
  if (place) explanation.location = place;
  const about = [
    explanation,
    ...(hasDiff ? [TestMessage.diff('Expected and printed', expected, actual)] : []),
  ];
  if (replay) for (const message of about) message.contextValue = positionAsText(game, replay);
  return [...about, ...transcriptMessage(transcript)];
}

/** VS Code shows a message in an editor that does not wrap. */
function wrapped(text: string): string {
  return text.replace(/(?=.{67})(.{1,66}) /g, '$1\n');
}

function transcriptMessage(transcript: string | undefined): TestMessage[] {
  return transcript ? [new TestMessage(`Transcript\n\n${transcript}`)] : [];
}
