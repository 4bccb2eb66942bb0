import type { JSX } from 'preact';
import type { Aid } from '../core/presenter';
import { Fold } from './controls';

type KeyHelp = readonly [keys: string, effect: string];

const MOD = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';
const SHARED_KEYS: KeyHelp[] = [
  ['Arrows', 'Move between choices'],
  ['Enter', 'Take the choice'],
  [`U or ${MOD}+Z`, 'Undo'],
  [`R or ${MOD}+Y`, 'Redo'],
  ['N', 'New game'],
  ['T', 'Read out the table'],
  ['?', 'Show or hide this help'],
];

interface Props {
  openAids: readonly Aid[];
  rules: readonly string[];
  keys: readonly KeyHelp[];
}

export function Help({ openAids, rules, keys }: Props): JSX.Element {
  return (
    <Fold aid="help" title="Rules and keys" openAids={openAids}>
      {rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <dl class="keys">
        {[...keys, ...SHARED_KEYS].map(([names, effect]) => (
          <div key={names}>
            <dt>
              {names.split(' or ').map((name, index) => [index > 0 && ' or ', <kbd>{name}</kbd>])}
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
