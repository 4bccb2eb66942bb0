/** In milliseconds: long enough for a table to draw a move, too short for anyone to notice. */
const HEAD_START = 100;
/** A page that is hidden at once never reports back. */
const LONGEST_LOAD = 1500;

let turn: Promise<void> | undefined;
let pageLoad: Promise<unknown> = Promise.resolve();

const pause = (time: number): Promise<void> => new Promise((resume) => setTimeout(resume, time));

/**
 * Settles once the table has had time to draw. Saves, transcripts and menus are handled by the
 * window that also carries the table's messages, so they would hold up the cards.
 */
export function afterDrawing(): Promise<void> {
  return (turn ??= pause(HEAD_START).then(async () => {
    await pageLoad;
    turn = undefined;
  }));
}

/** Makes `afterDrawing` wait for a page that is loading, too. */
export function waitForPage(drawn: Promise<void>): void {
  pageLoad = Promise.race([drawn, pause(LONGEST_LOAD)]);
}
