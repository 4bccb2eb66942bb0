import { longName, shortName } from '../../core/face';
import { crash } from '../judge/commonFindings';
import type { JudgedGame } from '../judge/judgedGame';
import type { Fault, Reply, Step } from '../judge/referee';
import { mentionsIn } from '../read/cardMentions';
import { crashEnding } from '../read/crash';
import { wrongCellsOf } from '../report/report';

/** One part of a transcript. */
export interface SavedReply extends Reply {
  /** The input, if the transcript shows it. */
  readonly typed: string | undefined;
  /** The part as it was saved, prompt and all. */
  readonly source: readonly string[];
  /** How many lines come before it, not counting blank ones. */
  readonly start: number;
}

export function acceptSaved<State>(
  game: JudgedGame<State>,
  input: string,
  reply: SavedReply,
  step: Step<State>,
): void {
  const crashed = reply.ending === 'asks' ? undefined : crashEnding(reply.text);
  const located = (fault: Fault): Fault => ({
    ...fault,
    savedLine: reply.start + Math.max(0, wrongLineIn(reply.source, fault)),
  });
  const faults = step.faults?.map(located) ?? [];
  game.log(`${reply.source.join('\n')}\n`);
  if (!crashed) game.accept(input, { ...step, faults });
  else {
    const trouble = located({ ...crash(crashed.what), check: step.check, said: crashed.what });
    // Whoever typed the input knew what was asked, so no doubt about the question excuses this.
    game.accept(input, { ...step, faults, doubt: undefined }, trouble);
  }
}

/** A program can also crash after its game, as when it asks whether to play again. */
export function acceptLateCrash<State>(
  game: JudgedGame<State>,
  last: Omit<SavedReply, 'typed'> | undefined,
): void {
  if (!game.wasRight || !last || !crashEnding(last.text)) return;
  acceptSaved(game, '', { ...last, typed: undefined }, { check: 'runs' });
}

/** The line that says the wrong thing, or that shows the first wrong card. Else -1. */
function wrongLineIn(lines: readonly string[], fault: Fault): number {
  const { said, cardsActual = [] } = fault;
  if (said) return lines.findLastIndex((line) => line.includes(said));
  const shown = cardsActual.filter((card) => card !== null);
  const mentions = lines.flatMap((line, index) =>
    mentionsIn(line).map(({ face }) => ({ index, names: [longName(face), shortName(face)] })),
  );
  const first = mentions.findLastIndex((_, start) =>
    shown.every((card, at) => mentions[start + at]?.names.includes(card)),
  );
  if (first < 0 || shown.length === 0) return -1;
  const [cell = 0] = wrongCellsOf(fault) ?? [];
  const before = cardsActual.slice(0, cell).filter((card) => card !== null).length;
  return mentions[first + Math.min(before, shown.length - 1)]?.index ?? -1;
}
