import type { Onlooker } from '../../check/live/onlooker';
import { range } from '../../core/lists';
import { wholeNumber } from '../../core/text';
import { CELL_COUNT } from '../../games/mot/rules';
import { sameListing } from './listing';
import { NO_STYLE, readReply } from './read';
import { judgeOpening } from './referee';
import { printedNames, type MotTurn } from './turn';

export const motOnlooker: Onlooker<MotTurn> = {
  read(reply, before, after) {
    const { listings, said, remarks, unreadableRow } = readReply(reply, before?.style ?? NO_STYLE);
    // Until the game is won, one card alone is only a remark on the discard.
    const whole = listings.filter(({ value }) => value.length > (said.won ? 0 : 1));
    const listing =
      whole.findLast(({ isExact }) => isExact) ??
      whole.findLast(({ value }) => after && sameListing(value, printedNames(after))) ??
      whole.findLast(({ isNumbered }) => isNumbered);
    const lastWords = before && !after && reply.ending === 'exit' ? remarks[0] : undefined;
    return {
      cards: listing?.value ?? (unreadableRow === undefined ? undefined : []),
      // An opening may well name the outcomes while it explains the rules.
      said:
        before || !after ? ((said.won ?? said.lost ?? said.refused)?.line ?? lastWords) : undefined,
    };
  },
  moveIn: (line) => wholeNumber(line)?.toString(),
  choices: () => range(CELL_COUNT).map(String),
  resume: (reply) => judgeOpening(reply, false).next,
  invitation: 'Click a card to play it, or draw.',
};
