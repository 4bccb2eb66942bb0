import { GAME_NAMES } from '../core/game';
import { chunks, range } from '../core/lists';
import { counted, fileName, lines, printable } from '../core/text';
import { CLASSIC } from '../games/mystery21/grid';
import { rowsText } from './mystery21/rows';
import type { Cells, CheckResult, Report, SourceLine } from './report';

/** The short report fits one screen of a terminal, and leaves a line for the prompt. */
const MAX_LINES = 39;
const MAX_TURN_LINES = 14;
const MAX_LISTED = 3;
const STAGE_MARKS = { done: '✓', wrong: '✗', 'not-written': '–', open: '–' };

/** What a student is told of a check. Work that is not written has not failed. */
export function labelOf({ status, cause }: CheckResult): string {
  if (cause === 'not-written') return 'not written';
  return { passed: 'passed', failed: 'FAILED', 'not-reached': 'not reached' }[status];
}

/** "fail. 12 passed, 1 failed, 5 not reached, in 3 games." */
export function tallyOf({ verdict, unfinished, checks, games }: Report): string {
  const labels = checks.map((check) => labelOf(check).toLowerCase());
  const counts = ['passed', 'failed', 'not written', 'not reached'].flatMap((label) => {
    const { length } = labels.filter((other) => other === label);
    return length > 0 ? [`${length} ${label}`] : [];
  });
  const played = games > 0 ? `, in ${counted(games, 'game')}` : '';
  return `${unfinished ? 'right so far' : verdict}. ${counts.join(', ')}${played}.`;
}

export function summaryOf(report: Report): string {
  return `${GAME_NAMES[report.game].title}: ${tallyOf(report)}`;
}

/** A failure in words, without the cards expected and printed, which the editor shows as a diff. */
export function explanationOf({ message, rule, before, input, hint }: CheckResult): string[] {
  return [
    message,
    `Rule: ${rule}`,
    ...(hint ? [`Hint: ${hint}`] : []),
    ...block('Cards before', before),
    ...(input ? [`Input: ${input}`] : []),
  ];
}

/** The stages, the first cause with its last few turns, and the next step. */
export function shortReport(report: Report): string {
  const { checks, unfinished, reason, headline, stoppedAt } = report;
  const lead = checks.find(({ id }) => id === report.lead);
  const stage = report.stages.find(({ id }) => id === lead?.stage)?.title ?? '';
  const others = checks.filter((check) => check.status === 'failed' && check !== lead);
  const top = [
    ...heading(report),
    ...(lead && !unfinished ? [`${stage} is wrong. ${headline}`, ...failureInShort(lead)] : []),
    ...(lead && unfinished ? [headline, `  ${lead.message}`] : []),
    ...(!lead && !reason ? [headline] : []),
    ...(reason ? [`Could not check: ${reason}`] : []),
  ];
  const bottom = [
    ...some(
      'Likely the same bug',
      others.filter(({ follows }) => follows === lead?.id),
    ),
    ...some(
      'Also wrong',
      others.filter(({ follows }) => follows === undefined),
    ),
    ...(lead || reason
      ? []
      : some(
          'Not tried',
          checks.filter(({ status }) => status !== 'passed'),
        )),
    ...notesOf(report).slice(0, MAX_LISTED + 1),
    ...ending(report),
  ];
  const { transcript, locations } =
    (unfinished ? undefined : lead) ?? checks.find(({ id }) => id === stoppedAt) ?? {};
  const room = Math.min(MAX_TURN_LINES, MAX_LINES - top.length - bottom.length - 2);
  const output = transcript?.split('\n').filter((line) => line.trim()) ?? [];
  // A compiler's first error is the one to read, and a game's last turn.
  const turns =
    lead?.id === 'runs' && locations && !lead.played
      ? block('The compiler said', output.slice(0, room).join('\n'))
      : block('The last turns', output.slice(-room).join('\n'));
  return safely([...top, ...(room > 0 ? turns : []), '', ...bottom], 400);
}

/** Every check, and all that is known of each failure. */
export function fullReport(report: Report): string {
  const { checks, reason, headline } = report;
  const parts = [
    ...heading(report),
    ...checks.map((check) => {
      const why = check.status === 'not-reached' ? `: ${check.message}` : '';
      return `${labelOf(check).padEnd(13)}${check.title}${why}`;
    }),
    ...checks.flatMap((check) => {
      if (check.status !== 'failed') return block('\nTranscript', check.transcript);
      const steps = check.trace?.map(
        ({ file, line, code }) => `${fileName(file)}:${line}: ${code}`,
      );
      const details = [
        ...explanationOf(check),
        ...block('Expected', check.expected),
        ...block('Printed', check.actual),
        ...(check.locations ?? []).flatMap(placeInWords),
        ...block('The lines of that move', steps?.join('\n')),
        ...block('Transcript', check.transcript),
      ];
      return block(`\n${labelOf(check)} ${check.title}`, details.join('\n'));
    }),
    '',
    ...(report.unfinished || report.verdict === 'pass' ? [headline] : []),
    ...notesOf(report),
    ...(reason ? [`Could not check: ${reason}`] : []),
    ...ending(report),
  ];
  return safely(
    parts.flatMap((part) => part.split('\n')),
    Infinity,
  );
}

/** Safe for a terminal, whatever a file was named or a program printed. */
function safely(parts: readonly string[], maxLength: number): string {
  return lines(...parts.map((line) => printable(line, maxLength)));
}

function heading({ program, stages }: Report): string[] {
  const marks = stages.map(({ title, status }) => `${STAGE_MARKS[status]} ${title}`);
  const { length } = stages.filter(({ status }) => status === 'done');
  return [
    ...(program === undefined ? [] : [`Program: ${printable(program, Infinity)}`]),
    `${marks.join('  ')}   (${length} of ${stages.length} stages done)`,
    '',
  ];
}

function ending(report: Report): string[] {
  const { next, example } = report;
  return [...(next ? [`Next: ${next}`] : []), ...indented(example), summaryOf(report)];
}

function notesOf({ notes, warnings }: Report): string[] {
  return notes.map((note) => `${warnings.includes(note) ? 'Warning' : 'Note'}: ${note}`);
}

function some(title: string, checks: readonly CheckResult[]): string[] {
  const titles = checks.slice(0, MAX_LISTED).map((check) => check.title);
  const more = checks.length > MAX_LISTED ? `; and ${checks.length - MAX_LISTED} more` : '';
  return checks.length > 0 ? [`${title}: ${titles.join('; ')}${more}.`] : [];
}

function failureInShort(check: CheckResult): string[] {
  const { rule, hint, input, round, locations = [] } = check;
  const details = [
    ...(input
      ? [round ? `Round ${round}, with the answer ${input}:` : `With the input ${input}:`]
      : []),
    ...cardsCompared(check),
    `Rule: ${rule}`,
    ...(hint ? [`Hint: ${hint}`] : []),
    ...locations.slice(0, 1).flatMap(placeInWords),
  ];
  return details.map((line) => `  ${line}`);
}

function placeInWords({ file, line, message, code }: SourceLine): string[] {
  return [`${file}:${line}: ${message}`, ...indented(code)];
}

/** Side by side: a cell to a line, or for the trick a row to a line. */
function cardsCompared(check: CheckResult): string[] {
  const { cardsBefore, cardsExpected, cardsActual, wrongCells, stage, round } = check;
  const isGrid = round !== undefined || stage === 'first-21';
  const linesOf = (cards: Cells): string[] =>
    isGrid
      ? rowsText(
          chunks(
            cards.map((card) => card ?? ''),
            CLASSIC.columns,
          ),
        ).split('\n')
      : cards.map((card, cell) => `${cell}: ${card ?? 'empty'}`);
  const columns = Object.entries({
    Before: cardsBefore,
    'Should be': cardsExpected,
    'Your program': cardsActual,
  }).flatMap(([title, cards]) => (cards ? [[title, ...linesOf(cards).slice(0, 11)]] : []));
  const width = Math.max(...columns.flat().map(({ length }) => length)) + 3;
  return range(Math.max(0, ...columns.map(({ length }) => length))).map((row) => {
    const isWrong = !isGrid && wrongCells?.includes(row - 1);
    const text = columns.map((column) => (column[row] ?? '').padEnd(width)).join('');
    return `  ${text}${isWrong ? '<' : ''}`.trimEnd();
  });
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
