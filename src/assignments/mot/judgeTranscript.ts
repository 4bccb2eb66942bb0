import { JudgedGame } from '../../check/judge/judgedGame';
import type { Step } from '../../check/judge/referee';
import type { Scorecard } from '../../check/judge/scorecard';
import { mentionsIn } from '../../check/read/cardMentions';
import { crashEnding } from '../../check/read/crash';
import { looksLikePrompt, promptPart } from '../../check/read/questions';
import { linesOf, shapeOf } from '../../check/read/text';
import {
  acceptLateCrash,
  acceptSaved,
  type SavedReply as Part,
} from '../../check/transcript/savedReply';
import { DRAW, OPENING_COUNT, playableCells } from '../../games/mot/rules';
import { sameListing } from './listing';
import { NO_STYLE, readReply } from './read';
import { judgeMove, judgeOpening, motReferee } from './referee';
import { printedNames, type MotTurn } from './turn';
import { FINISHED, LISTING_STARTS, MOVE_PROMPT, WELCOME } from './vocabulary';

const FIRST_ROW = /^\W*0\W+[a-z]+ ?\d/i;

export function judgeMotTranscript(text: string, scorecard: Scorecard): void {
  let start = 0;
  for (const run of runsOf(linesOf(text))) {
    const isGame = start === 0 || run.some((line) => mentionsIn(line).length > 0);
    if (isGame) judgeRun(partsOf(run, start), scorecard);
    start += run.length;
  }
  motReferee.finish(scorecard);
}

/** A welcome that comes after cards starts another run of the program. */
function runsOf(lines: readonly string[]): string[][] {
  let run: string[] = [];
  const runs = [run];
  let hasCards = false;
  for (const line of lines) {
    if (hasCards && (WELCOME.test(line) || FINISHED.test(run.at(-1) ?? ''))) {
      runs.push((run = []));
      hasCards = false;
    }
    hasCards ||= FIRST_ROW.test(line);
    run.push(line);
  }
  return runs;
}

function judgeRun(parts: readonly Part[], scorecard: Scorecard): void {
  let game: JudgedGame<MotTurn> | undefined;
  // The top of a console scrolls away, and may leave the end of a listing or a lone question.
  const first = parts.findIndex(
    (part) => WELCOME.test(part.text) || judgeOpening(part, false).next,
  );
  for (const part of parts.slice(Math.max(first, 0))) {
    if (game?.state && !startsAnotherGame(game.state, part)) {
      const [input, step] = part.typed
        ? [part.typed, game.judge(part.typed, part)]
        : infer(game.state, part);
      acceptSaved(game, input, part, step);
    }
    // Where a game can no longer be followed, what comes next is still that game.
    if (game && !((game.state ?? game.wasRight) && startsAnotherGame(game.state, part))) continue;
    game = new JudgedGame(motReferee, scorecard);
    acceptSaved(game, '', part, opening(part, scorecard));
  }
  if (game) acceptLateCrash(game, parts.at(-1));
}

function opening(part: Part, scorecard: Scorecard): Step<MotTurn> {
  const step = judgeOpening(part, true);
  if ((step.next && !step.faults?.length) || WELCOME.test(part.text)) return step;
  const later = judgeOpening(part, false);
  const isLater = later.next && !later.faults?.length;
  if (isLater) scorecard.note('The transcript seems to start in the middle of a game.');
  return isLater ? later : step;
}

/** Five cards that have next to nothing to do with the last ones come from another run. */
function startsAnotherGame(turn: MotTurn | undefined, part: Part): boolean {
  if (part.ending !== 'asks') return false;
  const listing = readReply(part, turn?.style ?? NO_STYLE).listings.at(-1)?.value;
  if (listing?.length !== OPENING_COUNT) return false;
  const before = turn ? printedNames(turn) : [];
  return (
    listing.filter((name) => name && before.includes(name)).length < Math.min(3, before.length || 1)
  );
}

/** Works out the input from what happened, for output saved without it. */
function infer(turn: MotTurn, part: Part): [string, Step<MotTurn>] {
  const { position } = turn;
  const seen = readReply(part, turn.style);
  const judged = (input: number): [string, Step<MotTurn>] => [
    String(input),
    judgeMove(turn, String(input), seen),
  ];
  const before = printedNames(turn);
  const { listings } = seen;
  const listing = (listings.findLast(({ isExact }) => isExact) ?? listings.at(-1))?.value ?? before;
  if (part.ending !== 'asks' && crashEnding(part.text)) return ['', { check: 'runs' }];
  // Something was refused, but we cannot see what, so no check is reached.
  if (sameListing(listing, before) && part.ending === 'asks') {
    return ['', { check: 'invalid-range', next: turn }];
  }

  const tries = [DRAW, ...playableCells(position)].map(judged);
  const isCutShort = ({ faults = [] }: Step<MotTurn>): boolean =>
    faults.every(({ cause }) => cause === 'unseen');
  const fitting =
    tries.find(([, { faults }]) => !faults?.length) ??
    tries.find(
      ([, { passed, faults }]) =>
        passed?.length && !faults?.some(({ cardsExpected }) => cardsExpected),
    ) ??
    tries.find(([, step]) => isCutShort(step));
  if (fitting) return fitting;

  if (listing.length > before.length || sameListing(listing, before)) return judged(DRAW);
  const onPile = playableCells(position).find((cell) => before[cell] === listing[0]);
  return judged(onPile ?? before.findIndex((name, cell) => cell > 0 && name !== listing[cell]));
}

/** Cuts the text at each prompt. Without an echo, the next reply starts on the prompt's own line. */
function partsOf(all: readonly string[], start: number): Part[] {
  const finish = all.findIndex((line) => FINISHED.test(line));
  const lines = finish < 0 ? all : all.slice(0, finish);
  const lastEnding = finish < 0 ? 'cut' : 'exit';
  const prompt = findPrompt(lines);
  const parts: { typed?: string; hasAnswered?: boolean; lines: string[]; source: string[] }[] = [];
  let part: (typeof parts)[number] = { lines: [], source: [] };
  const cut = (): void => {
    parts.push(part);
    part = { lines: [], source: [] };
  };
  let hasCards = false;
  for (const line of lines) {
    let rest = line;
    if (prompt === undefined && FIRST_ROW.test(line) && hasCards) cut();
    hasCards ||= FIRST_ROW.test(line);
    while (prompt !== undefined && shapeOf(promptPart(rest)).endsWith(prompt)) {
      part.lines.push(promptPart(rest));
      cut();
      rest = rest.slice(promptPart(rest).length).trim();
    }
    const typed = /^(?:\(.*\)\W?\s*|>+\s*)?([+-]?\d+)$/.exec(rest)?.[1];
    if (typed && parts.length > 0 && !part.typed && !part.hasAnswered) part.typed = typed;
    else if (rest) {
      part.lines.push(rest);
      part.hasAnswered ||= !/^\(|^>|[?:>]$/.test(rest);
    }
    part.source.push(line);
  }
  parts.push(part);
  let end = start;
  return parts.map(({ typed, lines: text, source }, index) => ({
    typed,
    text: text.join('\n'),
    source,
    start: (end += source.length) - source.length,
    ending: index < parts.length - 1 ? 'asks' : lastEnding,
  }));
}

/** The shape of the last question between the first cards and whatever answers them. */
function findPrompt(lines: readonly string[]): string | undefined {
  const isCards = (line: string): boolean =>
    mentionsIn(promptPart(line)).length > 0 || /^\W*\d/.test(line);
  const first = lines.findIndex((line) => mentionsIn(line).length > 0 && LISTING_STARTS.test(line));
  if (first < 0) return undefined;
  const question = lines
    .slice(first, first + 25)
    .filter((line) => !isCards(line))
    .map(promptPart)
    .find((line) => looksLikePrompt(line) && MOVE_PROMPT.test(line));
  return question && shapeOf(question);
}
