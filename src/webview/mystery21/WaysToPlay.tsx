import type { JSX } from 'preact';
import type { MysteryView } from '../../games/mystery21/presenter';
import { Icon } from '../controls';
import { ask, openAid } from '../host';

const LAYOUTS = 'layouts';

function choose(list: HTMLSelectElement): void {
  if (list.value === LAYOUTS) openAid('layouts');
  else ask({ kind: 'turnToVariant', variant: list.value });
  // The next key is meant for the game, which takes focus once it is drawn.
  list.blur();
}

/** The one switch between them. Each way goes on where it was left. */
export function WaysToPlay({
  view: { variant, ways, layouts },
}: {
  view: MysteryView;
}): JSX.Element {
  return (
    <span class="ways">
      <select
        aria-label="Way to play"
        value={layouts ? LAYOUTS : variant}
        onChange={({ currentTarget }) => choose(currentTarget)}
      >
        {ways.map((way) => (
          <option key={way.variant} value={way.variant}>
            {way.name}
          </option>
        ))}
        <option value={LAYOUTS}>Explore layouts</option>
      </select>
      <Icon name="chevron-down" />
    </span>
  );
}
