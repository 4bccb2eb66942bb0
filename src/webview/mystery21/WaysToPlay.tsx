import type { JSX } from 'preact';
import type { CHALLENGE, MAGICIAN } from '../../games/mystery21/magician';
import type { MysteryView } from '../../games/mystery21/presenter';
import { Icon } from '../controls';
import { ask, openAid } from '../host';

const WAYS: readonly (readonly ['' | typeof MAGICIAN | typeof CHALLENGE, string])[] = [
  ['', 'The 21-card trick'],
  ['magician', 'Be the Magician'],
  ['magician27', '27-card challenge'],
];
const LAYOUTS = 'layouts';

/** The one switch between them. Each way goes on where it was left. */
export function WaysToPlay({ view: { variant, layouts } }: { view: MysteryView }): JSX.Element {
  const isListed = WAYS.some(([way]) => way === variant);
  return (
    <span class="ways">
      <select
        aria-label="Way to play"
        value={layouts ? LAYOUTS : variant}
        onChange={({ currentTarget: { value } }) =>
          value === LAYOUTS ? openAid('layouts') : ask({ kind: 'turnToVariant', variant: value })
        }
      >
        {WAYS.map(([way, title]) => (
          <option key={way} value={way}>
            {title}
          </option>
        ))}
        {!isListed && <option value={variant}>The {variant.replace('x', ' × ')} trick</option>}
        <option value={LAYOUTS}>Explore layouts</option>
      </select>
      <Icon name="chevron-down" />
    </span>
  );
}
