// Cards are drawn where they end up, and then animated from where they were.
// Their slots never move, so a click during an animation lands where it would after it.

/** The centre and the width of a card. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export type Places = ReadonlyMap<string, Spot>;

const EASING = 'cubic-bezier(0.2, 0, 0, 1)';

const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

export function motionAllowed(): boolean {
  return !document.body.classList.contains('vscode-reduce-motion') && !REDUCED_MOTION.matches;
}

export function placeOf(element: Element | null): Spot | undefined {
  const box = element?.getBoundingClientRect();
  return box && { x: box.left + box.width / 2, y: box.top + box.height / 2, width: box.width };
}

/** Cards that can move carry a `data-card` name, which stays with them between snapshots. */
export function cardElements(within = ''): [string, HTMLElement][] {
  const elements = document.querySelectorAll<HTMLElement>(`${within} [data-card]`);
  return Array.from(elements, (element) => [element.dataset.card ?? '', element]);
}

export function measureCards(within = ''): Places {
  const places = new Map<string, Spot>();
  for (const [name, card] of cardElements(within)) {
    const place = placeOf(card.hasAttribute('data-lifted') ? card : card.parentElement);
    if (place) places.set(name, place);
  }
  return places;
}

export function stopMotion(): void {
  for (const animation of document.getAnimations()) animation.cancel();
  for (const [, card] of cardElements()) card.style.zIndex = '';
}

/** Holds a dragged card this far from its slot. */
export function lift(card: HTMLElement, x: number, y: number): void {
  for (const animation of card.getAnimations()) animation.cancel();
  card.toggleAttribute('data-lifted', true);
  card.style.translate = `${x}px ${y}px`;
}

/** Slides a dragged card back. One that is played waits first, for its move to fly it on from there. */
export function letGo(card: HTMLElement, isPlayed: boolean): void {
  const { translate } = card.style;
  const land = (): void => void card.toggleAttribute('data-lifted', card.style.translate !== '');
  card.style.translate = '';
  if (!motionAllowed()) {
    land();
    return;
  }
  const timing = { delay: isPlayed ? 400 : 0, duration: 160, easing: EASING };
  const slide = card.animate({ translate: [translate, '0 0'] }, { ...timing, fill: 'backwards' });
  slide.onfinish = slide.oncancel = land;
}

/** Where a card is, so many milliseconds after the start. */
export type Waypoint = readonly [time: number, place: Spot];

interface Flight {
  /** It is unseen until it leaves its first stop. */
  readonly appear?: boolean;
  /** Higher cards pass over lower ones. */
  readonly height?: number;
}

/** Moves a card through `stops`, the last of which is its real place. */
export function travel(
  element: HTMLElement,
  stops: readonly Waypoint[],
  flight: Flight = {},
): void {
  const [[delay] = [0], [end, home] = [0]] = [stops[0], stops.at(-1)];
  if (!home) return;
  const frames = stops.map(([time, { x, y, width }], index) => ({
    offset: (time - delay) / (end - delay),
    transform: `translate(${x - home.x}px, ${y - home.y}px) scale(${width / home.width})`,
    ...(flight.appear && index === 0 && { opacity: 0 }),
    easing: EASING,
  }));
  element.style.zIndex = String(1 + (flight.height ?? 0));
  const animation = element.animate(frames, { delay, duration: end - delay, fill: 'backwards' });
  animation.onfinish = () => (element.style.zIndex = '');
}

export function hasMoved(from: Spot, to: Spot): boolean {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > 1;
}

/** Scatters the pieces of a `Burst` from its centre, once. */
export function burst(delay: number): void {
  const pieces = document.querySelectorAll('.burst > *');
  pieces.forEach((piece, index) => {
    const turn = `rotate(${(360 * index) / pieces.length}deg)`;
    const reach = index % 2 === 0 ? 1000 : 750;
    piece.animate(
      [
        { transform: `${turn} translateY(0)`, opacity: 1, easing: EASING },
        { opacity: 1, offset: 0.6 },
        { transform: `${turn} translateY(${reach}%)`, opacity: 0 },
      ],
      { delay, duration: 800 },
    );
  });
}
