import type { JSX } from 'preact';
import type { CHALLENGE, MAGICIAN } from '../../games/mystery21/magician';
import { singleClick } from '../controls';
import { ask, openAid } from '../host';

type Way = '' | typeof MAGICIAN | typeof CHALLENGE;

const WAYS: readonly (readonly [Way, string])[] = [
  ['', 'Watch the trick'],
  ['magician', 'Be the Magician'],
  ['magician27', '27-card challenge'],
];

/** Offered when a game is over, so that the first screen stays the trick alone. */
export function WaysToPlay({ current }: { current: Way }): JSX.Element {
  return (
    <div class="actions links">
      {WAYS.filter(([variant]) => variant !== current).map(([variant, title]) => (
        <button
          key={title}
          class="link"
          onClick={singleClick(() => ask({ kind: 'variant', variant }))}
        >
          {title}
        </button>
      ))}
      <button class="link" onClick={() => openAid('layouts')}>
        Explore Layouts
      </button>
    </div>
  );
}
