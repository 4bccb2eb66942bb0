import { DRAW, OPENING_COUNT, playableCells } from '../../games/mot/rules';
import { JudgedGame } from '../judgedGame';
import { mentionsIn } from '../read/cardMentions';
import { crashIn } from '../read/crash';
import { looksLikePrompt } from '../read/prompts';
import { linesOf, shapeOf } from '../read/text';
import type { Reply, Step } from '../referee';
import { acceptSaved } from '../savedReply';
import type { Scorecard } from '../scorecard';
import { listingOf } from './cases';
import { sameListing } from './listing';
import type { MotTurn } from './nextPosition';
import { readReply } from './printed';
import { judgeOpening, motReferee } from './referee';

interface Part extends Reply {
  /** The input, if the transcript shows it. */
  readonly typed: string | undefined;
  readonly source: string;
}

/** Only an IDE's line shows that a program ended by itself, rather than being stopped. */
const FINISHED = /^Process finished with exit code 0$/;
const FIRST_ROW = /^\W*0\W+[a-z]+ ?\d/i;

export function judgeMotTranscript(text: string, scorecard: Scorecard): void {
  scorecard.expect(motReferee.checks);
  for (const run of runsOf(linesOf(text))) judgeRun(run, scorecard);
  motReferee.finish(scorecard);
}

/** A welcome that comes after cards starts another run of the program. */
function runsOf(lines: readonly string[]): string[][] {
  let run: string[] = [];
  const runs = [run];
  let hasCards = false;
  for (const line of lines) {
    if (hasCards && (/\bwelcome\b/i.test(line) || FINISHED.test(run.at(-1) ?? ''))) {
      runs.push((run = []));
      hasCards = false;
    }
    hasCards ||= FIRST_ROW.test(line);
    run.push(line);
  }
  return runs.filter(
    (text, index) => index === 0 || text.some((line) => mentionsIn(line).length > 0),
  );
}

function judgeRun(lines: readonly string[], scorecard: Scorecard): void {
  let game: JudgedGame<MotTurn> | undefined;
  const parts = partsOf(lines);
  // The top of a console scrolls away, and may leave the end of a listing or a lone question.
  const first = parts.findIndex(
    (part) => /welcome/i.test(part.text) || judgeOpening(part, false).next,
  );
  for (const part of parts.slice(Math.max(first, 0))) {
    if (game?.state && !startsAnotherGame(game.state, part)) {
      const [input, step] = part.typed
        ? [part.typed, game.judge(part.typed, part)]
        : infer(game.state, part);
      acceptSaved(game, input, part, step);
    }
    // After a wrong move, what follows is still that game, and can no longer be judged.
    if (game && !((game.state ?? game.wasRight) && startsAnotherGame(game.state, part))) continue;
    game = new JudgedGame(motReferee, scorecard);
    // Before any cards have been read, we cannot say that a question came too early.
    const ending = part.ending === 'prompt' ? 'question' : part.ending;
    acceptSaved(game, '', { ...part, ending }, opening(part, scorecard));
  }
}

function opening(part: Part, scorecard: Scorecard): Step<MotTurn> {
  const step = judgeOpening(part, true);
  if (step.next || /welcome/i.test(part.text)) return step;
  const later = judgeOpening(part, false);
  if (later.next) scorecard.note('The transcript seems to start in the middle of a game.');
  return later.next ? later : step;
}

/** Five cards that have next to nothing to do with the last ones come from another run. */
function startsAnotherGame(turn: MotTurn | undefined, part: Part): boolean {
  const listing = readReply(part, new Set()).listings.at(-1);
  if (listing?.length !== OPENING_COUNT || part.ending !== 'prompt') return false;
  const before = turn ? listingOf(turn.position) : [];
  return (
    listing.filter((name) => name && before.includes(name)).length < Math.min(3, before.length || 1)
  );
}

/** Works out the input from what happened, for output saved without it. */
function infer(turn: MotTurn, part: Part): [string, Step<MotTurn>] {
  const { position } = turn;
  const judged = (input: number): [string, Step<MotTurn>] => [
    String(input),
    motReferee.move(turn, String(input), part),
  ];
  const before = listingOf(position);
  const { listings } = readReply(part, turn.familiar);
  const listing = listings.at(-1) ?? before;
  // Something was refused, but we cannot see what, so no check is reached.
  if (sameListing(listing, before) && part.ending === 'prompt') {
    return ['', { check: 'invalid-range', next: turn }];
  }

  const tries = [DRAW, ...playableCells(position)].map(judged);
  const isCutShort = ({ faults = [] }: Step<MotTurn>): boolean =>
    part.ending === 'cut' && faults.every(({ kind }) => kind === 'missing');
  const fitting =
    tries.find(([, { faults }]) => !faults) ??
    tries.find(([, { passed }]) => passed?.length) ??
    tries.find(([, step]) => isCutShort(step));
  if (fitting && !crashIn(part.text)) return fitting;
  if (crashIn(part.text)) return ['', { check: 'runs' }];

  if (listing.length > before.length || sameListing(listing, before)) return judged(DRAW);
  const onPile = playableCells(position).find((cell) => before[cell] === listing[0]);
  return judged(onPile ?? before.findIndex((name, cell) => cell > 0 && name !== listing[cell]));
}

/** Cuts the text at each prompt. Without an echo, the next reply starts on the prompt's own line. */
function partsOf(all: readonly string[]): Part[] {
  const finish = all.findIndex((line) => FINISHED.test(line));
  const lines = finish < 0 ? all : all.slice(0, finish);
  const lastEnding = finish < 0 ? 'cut' : 'exit';
  const prompt = findPrompt(lines);
  const parts: { typed?: string; lines: string[]; source: string[] }[] = [];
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
    const isFresh =
      parts.length > 0 &&
      !part.typed &&
      part.lines.every((earlier) => /^\(|^>|[?:>]$/.test(earlier));
    if (typed && isFresh) part.typed = typed;
    else if (rest) part.lines.push(rest);
    part.source.push(`${line}\n`);
  }
  parts.push(part);
  return parts.map(({ typed, lines: text, source }, index) => ({
    typed,
    text: text.join('\n'),
    source: source.join(''),
    ending: index < parts.length - 1 ? 'prompt' : lastEnding,
  }));
}

/** A line up to the mark that ends a question. */
function promptPart(line: string): string {
  return /^.*?[?:>](?![^(]*\))/.exec(line)?.[0] ?? line;
}

/** The shape of the last question between the first cards and whatever answers them. */
function findPrompt(lines: readonly string[]): string | undefined {
  const isCards = (line: string): boolean =>
    mentionsIn(promptPart(line)).length > 0 || /^\W*\d/.test(line);
  const first = lines.findIndex(
    (line) =>
      mentionsIn(line).length > 0 &&
      /^\W*(\d|discard|top|card|pos|red|blue|green|yellow)/i.test(line),
  );
  if (first < 0) return undefined;
  const question = lines
    .slice(first, first + 25)
    .filter((line) => !isCards(line))
    .map(promptPart)
    .find(
      (line) =>
        looksLikePrompt(line) &&
        /pick|choose|enter|which|select|move|play|position|choice|draw|^>/i.test(line),
    );
  return question && shapeOf(question);
}
