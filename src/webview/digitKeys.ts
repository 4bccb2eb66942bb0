import type { GameView } from '../protocol';
import { outbox } from './host';
import type { Keymap } from './keys';
import type { Intent } from './outbox';
import { isTableCovered, showsMoves } from './Page';

/** A digit is a move. While a page hides the cards that it would move, it only brings them back. */
export function digitKeys(moveOf: (digit: string) => Intent<GameView>): Keymap {
  const press = (digit: string): void =>
    outbox.add((snapshot) => {
      const { page } = snapshot;
      return page && !showsMoves(page.name) && isTableCovered()
        ? { kind: 'aid', aid: page.name, open: false }
        : moveOf(digit)(snapshot);
    });
  return Object.fromEntries(Array.from('0123456789', (digit) => [digit, () => press(digit)]));
}
