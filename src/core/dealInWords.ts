import { readCards } from './cardList';
import { longName, shortName } from './face';
import type { Deal, GameId } from './game';
import { unwrap } from './result';
import { counted, printable, quoted } from './text';

const ORDER: Record<GameId, string> = { mot: 'discard pile first', mystery21: 'top card first' };
const MOST_IN_FULL = 9;

/** What decides a deal that the rules have accepted: its chosen cards, or else its seed. */
export function dealInWords(game: GameId, { seed, cards, draws, variant }: Deal): string {
  return [
    cards === '' ? `Seed ${quoted(seed)}.` : listInWords(cards, 'card', `, ${ORDER[game]}`),
    draws && listInWords(draws, 'draw'),
    variant && `Way to play: ${variant}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function listInWords(list: string, noun: string, remark = ''): string {
  const faces = unwrap(readCards(list, Infinity));
  const names =
    faces.length > MOST_IN_FULL ? faces.map(shortName).join(' ') : faces.map(longName).join(', ');
  return `${counted(faces.length, noun)}${remark}: ${printable(names)}.`;
}
