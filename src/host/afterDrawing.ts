/** In milliseconds: long enough for a table to draw a move, too short for anyone to notice. */
const HEAD_START = 40;

let turn: Promise<void> | undefined;

/**
 * Settles once the table has had time to draw. Saves, transcripts and menus are handled by the
 * window that also carries the table's messages, so they would hold up the cards.
 */
export function afterDrawing(): Promise<void> {
  return (turn ??= new Promise((resolve) => {
    setTimeout(() => {
      turn = undefined;
      resolve();
    }, HEAD_START);
  }));
}
