import type { Snapshot } from '../protocol';

/** In a short view, an aid that was just opened or a game just dealt may be out of sight. */
export function scrollToChange(
  before: Snapshot | undefined,
  { askedFor, gameKey }: Snapshot,
): void {
  if (askedFor && askedFor.serial !== before?.askedFor?.serial) {
    const fold = document.getElementById(`fold-${askedFor.aid}`)?.closest('section');
    (fold ?? document.querySelector('.felt'))?.scrollIntoView({ block: 'nearest' });
  } else if (before && before.gameKey !== gameKey) {
    window.scrollTo(0, 0);
  }
}
