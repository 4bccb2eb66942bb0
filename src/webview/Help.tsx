import type { JSX } from 'preact';
import { Reading, type PageContent } from './Page';

type KeyHelp = readonly [keys: string, effect: string];

const MOD = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';
const SHARED_KEYS: KeyHelp[] = [
  ['Arrows', 'Move between choices'],
  ['Enter', 'Take the choice'],
  [`U or ${MOD}+Z`, 'Undo'],
  [`R or ${MOD}+Y`, 'Redo'],
  ['N', 'New game'],
  ['T', 'Have a screen reader read the table'],
  ['?', 'Show or hide these rules'],
  ['Escape', 'Back to the table'],
];

interface Props {
  rules: readonly string[];
  keys: readonly KeyHelp[];
}

export function helpPage(props: Props): PageContent {
  return { name: 'help', title: 'Rules', content: <Help {...props} /> };
}

function Help({ rules, keys }: Props): JSX.Element {
  return (
    <Reading>
      {rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <h3>Keys</h3>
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
    </Reading>
  );
}
