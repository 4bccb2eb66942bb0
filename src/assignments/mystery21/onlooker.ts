import type { Onlooker } from '../../check/live/onlooker';
import { judgeOpening } from './opening';
import { readReply, ROW_NUMBERS } from './read';
import type { MysteryTurn } from './rows';

export const mysteryOnlooker: Onlooker<MysteryTurn> = {
  read(reply, before, after) {
    const { layouts, decks, named, unreadableRow } = readReply(reply);
    const grid = layouts.at(-1) ?? (before && unreadableRow ? undefined : decks.at(-1));
    const revealed = after ? undefined : named.findLast(({ isExact }) => isExact);
    return {
      cards: grid?.value.flat() ?? (unreadableRow === undefined ? undefined : []),
      said: undefined,
      named: before && revealed?.value,
    };
  },
  moveIn: (line, { question }) => question.value.find((answer) => answer === line.trim()),
  choices: (turn) => turn?.question.value ?? ROW_NUMBERS,
  // A table alone does not tell which round it is, so only a new trick can be taken up.
  resume(reply) {
    const seen = readReply(reply);
    return seen.decks.length > 0 ? judgeOpening(seen).next : undefined;
  },
  invitation: 'Click the row that your card is in.',
};
