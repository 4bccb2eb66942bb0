import { capitalised, counted, fileName, lines, printable } from '../../core/text';
import type { Assignment } from '../assignment';
import type { CardTable } from '../explain/trace/tables';
import { comparisonOf } from './comparisonText';
import {
  isOfTranscript,
  leadOf,
  outputAtStop,
  stagesDone,
  SUSPECT_LABEL,
  type CheckResult,
  type Report,
  type SourceLine,
} from './report';

/** The short report fits one screen of a terminal, and leaves a line for the prompt. */
const MAX_LINES = 39;
const MAX_TURN_LINES = 14;
const MAX_LISTED = 3;
const MAX_NOTES = 4;
const STAGE_MARKS = { done: '✓', wrong: '✗', 'not-written': '–', open: '?' };

/** What a student is told of a check. Work that is not written has not failed. */
function labelOf({ status, cause }: CheckResult): string {
  if (cause === 'not-written') return 'not written';
  return status.replace('-', ' ');
}

/** "fail. 12 passed, 1 failed, 5 not reached, in 3 games." */
export function tallyOf({ verdict, unfinished, checks, games }: Report): string {
  const labels = checks.map(labelOf);
  const counts = ['passed', 'failed', 'not written', 'not reached'].flatMap((label) => {
    const { length } = labels.filter((other) => other === label);
    return length > 0 ? [`${length} ${label}`] : [];
  });
  const isBegun = checks.some(({ id, status }) => status === 'passed' && id !== 'runs');
  const soFar = isBegun ? 'right so far' : 'unfinished';
  const played = games > 0 ? `, in ${counted(games, 'game')}` : '';
  return `${unfinished ? soFar : verdict}. ${counts.join(', ')}${played}.`;
}

export function summaryOf(report: Report, { title }: Assignment): string {
  return `${title}: ${tallyOf(report)}`;
}

/** A failure in words, without the cards expected and printed, which the editor shows as a diff. */
export function failureInWords(check: CheckResult): string[] {
  const { message, explanation, rule, before, input, hint } = check;
  return [
    ...(explanation ? [explanation] : []),
    message,
    `Rule: ${rule}`,
    ...(hint ? [`Hint: ${hint}`] : []),
    ...block('Cards before', before),
    ...(input ? [`Input: ${input}`] : []),
  ];
}

/** The stages, the first cause with its last few turns, and the next step. */
export function shortReport(report: Report, assignment: Assignment): string {
  const { unfinished, reason } = report;
  const lead = leadOf(report);
  const top = [
    ...heading(report),
    ...(reason && !lead ? [] : leadInShort(report, assignment.table)),
    ...(reason ? [`Could not check: ${reason}`] : []),
  ];
  const bottom = [...restInShort(report), ...ending(report), summaryOf(report, assignment)];
  const transcript = lead && !unfinished ? lead.transcript : outputAtStop(report);
  const room = Math.min(MAX_TURN_LINES, MAX_LINES - top.length - bottom.length - 2);
  const output = transcript?.split('\n').filter((line) => line.trim()) ?? [];
  // A compiler's first error is the one to read, and a game's last turn.
  const turns =
    lead?.id === 'runs' && lead.locations && !lead.played
      ? block('The compiler said', output.slice(0, room).join('\n'))
      : block('The last turns', output.slice(-room).join('\n'));
  return safely([...top, ...(room > 0 ? turns : []), '', ...bottom], 600);
}

/** Every check, and all that is known of each failure. */
export function fullReport(report: Report, assignment: Assignment): string {
  const { checks, reason, headline } = report;
  const parts = [
    ...heading(report),
    ...checks.map((check) => {
      const why = labelOf(check) === 'not reached' ? `: ${check.message}` : '';
      return `${loudLabelOf(check).padEnd(13)}${check.title}${why}`;
    }),
    ...checks.flatMap((check) => {
      if (check.status !== 'failed') return block('\nTranscript', check.transcript);
      const steps = check.trace?.map(
        ({ file, line, code }) => `${fileName(file)}:${line}: ${code}`,
      );
      const details = [
        ...failureInWords(check),
        ...block('Expected', check.expected),
        ...block('Printed', check.actual),
        ...(check.locations ?? []).flatMap(placeInWords),
        ...block('The lines of that move', steps?.join('\n')),
        ...block('Transcript', check.transcript),
      ];
      return block(`\n${capitalised(loudLabelOf(check))}: ${check.title}`, details.join('\n'));
    }),
    '',
    ...(report.unfinished || report.verdict === 'pass' ? [headline] : []),
    ...notesOf(report),
    ...(reason ? [`Could not check: ${reason}`] : []),
    ...ending(report),
    summaryOf(report, assignment),
  ];
  return safely(
    parts.flatMap((part) => part.split('\n')),
    Infinity,
  );
}

/** In a long list, a failure has to stand out. */
function loudLabelOf(check: CheckResult): string {
  return labelOf(check).replace('failed', 'FAILED');
}

/** Safe for a terminal, whatever a file was named or a program printed. */
function safely(parts: readonly string[], maxLength: number): string {
  return lines(...parts.map((line) => printable(line, maxLength)));
}

function heading(report: Report): string[] {
  const { program, stages } = report;
  const marks = stages.map(({ title, status }) => `${STAGE_MARKS[status]} ${title}`);
  return [
    ...(program === undefined ? [] : [`Program: ${printable(program, Infinity)}`]),
    `${marks.join('  ')}   (${stagesDone(report)} done)`,
    '',
  ];
}

function ending({ next, example }: Report): string[] {
  return [...(next ? [`Next: ${next}`] : []), ...indented(example)];
}

export function notesOf({ notes, warnings }: Report): string[] {
  return notes.map((note) => `${warnings.includes(note) ? 'Warning' : 'Note'}: ${note}`);
}

function some(title: string, checks: readonly CheckResult[]): string[] {
  const titles = checks.slice(0, MAX_LISTED).map((check) => check.title);
  const more = checks.length > MAX_LISTED ? `; and ${checks.length - MAX_LISTED} more` : '';
  return checks.length > 0 ? [`${title}: ${titles.join('; ')}${more}.`] : [];
}

function leadInShort(report: Report, table: CardTable): string[] {
  const lead = leadOf(report);
  const { headline, unfinished, stages } = report;
  if (!lead) return [headline];
  const { message, explanation, hint } = lead;
  const advice = hint ? [`Hint: ${hint}`] : [];
  if (unfinished) {
    return [
      headline,
      ...indented([...(message === headline ? [] : [message]), ...advice].join('\n')),
    ];
  }

  // A failure to build or start belongs to no one stage.
  const stage = stages.find(({ id }) => id === lead.stage && lead.id !== 'runs');
  return [
    `${STAGE_MARKS.wrong} ${stage ? `${stage.title}: ` : ''}${explanation && !report.detail ? headline : message}`,
    ...mistakeInWords(lead, table).map((line) => `  ${line}`),
  ];
}

/** What follows a failure's message: its meaning, its cards, some advice and its line. */
export function mistakeInWords(check: CheckResult, table: CardTable): string[] {
  const { id, explanation, rule, hint, locations = [] } = check;
  return [
    ...(explanation ? [explanation] : []),
    ...comparisonOf(check, table),
    ...(id === 'runs' ? [] : [`Rule: ${rule}`]),
    ...(hint ? [`Hint: ${hint}`] : []),
    ...locations
      .filter((place, at) => at < (explanation ? 2 : 1) || place.message === SUSPECT_LABEL)
      .flatMap(placeInWords),
  ];
}

/** The other failures, what was not tried, and the notes. */
function restInShort(report: Report): string[] {
  const { checks, lead, verdict, unfinished } = report;
  const failed = checks.filter(({ id, status }) => status === 'failed' && id !== lead);
  const untried = checks.filter(({ status }) => status === 'not-reached');
  const showsUntried = verdict === 'pass' || (isOfTranscript(report) && verdict === 'fail');
  const notes = notesOf(report);
  const hidesSome = (verdict === 'fail' && !unfinished) || notes.length > MAX_NOTES;
  return [
    ...some(
      'Probably the same mistake',
      failed.filter(({ follows }) => follows === lead),
    ),
    ...some(
      'Also wrong',
      failed.filter(({ follows }) => follows === undefined),
    ),
    ...(showsUntried ? some(`Not reached (${untried.length} of ${checks.length})`, untried) : []),
    ...notes.slice(0, MAX_NOTES),
    ...(hidesSome ? ['Add --verbose to see everything.'] : []),
  ];
}

function placeInWords({ file, line, message, code, question }: SourceLine): string[] {
  return [`${file}:${line}: ${message}`, ...indented(code), ...(question ? [question] : [])];
}

function indented(text: string | undefined): string[] {
  return text
    ? text
        .trimEnd()
        .split('\n')
        .map((line) => `  ${line}`.trimEnd())
    : [];
}

function block(title: string, text: string | undefined): string[] {
  return text ? [`${title}:`, ...indented(text)] : [];
}
