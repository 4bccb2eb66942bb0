// What "fits" means, measured on the page as it is drawn.

/** Width and height. A side bar of 220 px keeps one for its border. */
export const SMALLEST = [219, 320];
export const SIZES = [
  ...[SMALLEST, [219, 645], [270, 400], [300, 316], [340, 500], [420, 480], [560, 640]],
  ...[
    [679, 330],
    [680, 320],
    [850, 440],
    [1018, 676],
    [1872, 990],
  ],
];

/** Runs in the page. Lists all that is out of sight, on top of something else, or broken in two. */
export function misfits() {
  const SLACK = 1;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.unseen, .noun, option, details:not([open]) > :not(summary)');
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) => element.ariaLabel ?? (element.textContent || element.className);

  const things = all('button, select, kbd, .slot, .badge, .flag, .element, .pile, .results li').map(
    (element) => ({ element, box: element.getBoundingClientRect() }),
  );
  const texts = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    // A long seed is the one text that may be cut short.
    if (!text.data.trim() || !isShown(text.parentElement) || text.parentElement.closest('.seed')) {
      continue;
    }
    const range = document.createRange();
    range.selectNodeContents(text);
    for (const { x, y, width, height } of range.getClientRects()) {
      // The box of a line has room above and below its letters.
      const box = new DOMRect(x, y + height * 0.15, width, height * 0.7);
      things.push({ element: text.parentElement, box });
    }
  }

  const problems = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) problems.push('the page scrolls');
  for (const { element, box } of things) {
    const room = (element.closest('.felt, .page') ?? document.body).getBoundingClientRect();
    const isBeside = box.left < room.left - SLACK || box.right > room.right + SLACK;
    const isBeyond = box.top < room.top - SLACK || box.bottom > room.bottom + SLACK;
    // Only a page of reading may scroll, and only downwards.
    if (isBeside || (isBeyond && !element.closest('.reading'))) {
      problems.push(`out of sight: ${nameOf(element)}`);
    }
  }

  /** Each pair is meant to lie one on the other. */
  const STACKED = [
    ['.badge, .badge *, .flag, .flag *', '.slot, .pile, .row'],
    ['.reveal', '.face-down .slot'],
    ['.pile .slot', '.pile .slot'],
    ['.marker *', '.marker *'],
  ];
  const mayStack = (a, b) =>
    a.contains(b) ||
    // What has scrolled out of a page of reading is not drawn.
    a.closest('.reading') !== b.closest('.reading') ||
    STACKED.some(([top, under]) => a.matches(top) && b.matches(under));
  things.forEach((a, index) => {
    for (const b of things.slice(index + 1)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (across <= SLACK || down <= SLACK) continue;
      if (mayStack(a.element, b.element) || mayStack(b.element, a.element)) continue;
      problems.push(`overlap: ${nameOf(a.element)} / ${nameOf(b.element)}`);
    }
  });

  for (const name of all('.name')) {
    if (name.getClientRects().length > 1) problems.push(`broken in two: ${name.textContent}`);
  }
  // A card of no size would pass all of the above.
  const narrowest = Math.min(...all('.slot, .element').map((slot) => slot.offsetWidth));
  if (narrowest < 9) problems.push(`a card is ${narrowest} px wide`);
  return [...new Set(problems)];
}
