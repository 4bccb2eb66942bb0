// Questions that programs ask besides the game's own.

const PAUSE =
  /\b(press|hit|push|tap) \W?(the )?(enter|return|any key)|\benter\W? (to (continue|start|begin)|when)/i;
/** "Type the row and press enter" asks for a move, though it mentions the key. */
const ASKS_FOR_MOVE =
  /\b(type|enter|input|pick|choose)\b.*\b(row|number|position)\b.*\b(press|hit)|\b1\W.*\b[38]\b|\b0\b/i;
const YES_OR_NO = /\by(es)? ?(\/|or) ?no?\b/i;
const READY_WORD =
  /\b(?:type|enter|press) \W?(y|yes|ok|go|ready|1)\W? (?:when|if|once|to (?:start|begin|continue))\b/i;

/** What to type in order to get on with the game. Undefined if the line asks nothing of the kind. */
export function sideAnswer(line: string): string | undefined {
  if (ASKS_FOR_MOVE.test(line) || /\bagain\b/i.test(line)) return undefined;
  if (YES_OR_NO.test(line)) {
    const [yes, no] = /\byes\b/i.test(line) ? ['yes', 'no'] : ['y', 'n'];
    if (/instructions|rules|help/i.test(line)) return no;
    return /ready|sure|start|continue|play|picked|chosen|got (a|one)/i.test(line) ? yes : undefined;
  }
  if (/\byour name\b.*[?:>]$|\b(enter|type) your name\b|^name ?[?:>]$/i.test(line)) {
    return 'Checker';
  }
  if (/\b(type|enter) (any|some)(thing| letter| key| char)/i.test(line)) return 'y';
  return READY_WORD.exec(line)?.[1] ?? (PAUSE.test(line) ? '' : undefined);
}

/** Whether a program that printed this line last is likely to be waiting for input. */
export function looksLikePrompt(line: string): boolean {
  const asks = /\?|[:>]$|\b(which|enter|type|pick a|choose a|select a|choice|your move)\b/i;
  return asks.test(line) || YES_OR_NO.test(line) || PAUSE.test(line);
}
