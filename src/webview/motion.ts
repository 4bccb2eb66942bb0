// Cards are drawn where they end up, and then animated from where they were.
// Their buttons never move, so a click during an animation lands where it would after it.

export type Places = ReadonlyMap<string, DOMRect>;

const EASING = 'cubic-bezier(0.2, 0, 0, 1)';

export function motionAllowed(): boolean {
  return (
    !document.body.classList.contains('vscode-reduce-motion') &&
    !matchMedia('(prefers-reduced-motion: reduce)').matches
  );
}

/** Cards that can move carry a `data-card` name, which stays with them between snapshots. */
export function cardElements(within = ''): [string, HTMLElement][] {
  const elements = document.querySelectorAll<HTMLElement>(`${within} [data-card]`);
  return Array.from(elements, (element) => [element.dataset.card ?? '', element]);
}

export function measureCards(within = ''): Places {
  return new Map(
    cardElements(within).map(([name, element]) => [name, element.getBoundingClientRect()]),
  );
}

export function stopMotion(): void {
  for (const [, element] of cardElements()) {
    for (const animation of element.getAnimations()) animation.cancel();
  }
}

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

/** Moves a card through `stops` to its real place, `home`. */
export function travel(
  element: HTMLElement,
  home: Rect,
  stops: readonly Rect[],
  timing: { duration: number; delay?: number; appear?: boolean },
): void {
  const frames = [...stops, home].map(({ left, top, width }, index) => ({
    transform: `translate(${left - home.left}px, ${top - home.top}px) scale(${width / home.width})`,
    opacity: timing.appear && index === 0 ? 0 : 1,
    zIndex: 1,
    easing: EASING,
  }));
  element.animate(frames, { ...timing, fill: 'backwards' });
}

export function hasMoved(from: Rect, to: Rect): boolean {
  return Math.abs(from.left - to.left) + Math.abs(from.top - to.top) > 1;
}

export function shake(element: Element): void {
  element.animate({ translate: ['0', '-4px', '4px', '-2px', '0'] }, 220);
}
