import type { JSX } from 'preact';
import type { Snapshot } from '../protocol';
import { Reading, type PageContent } from './Page';

export type KeyHelp = readonly [keys: string, effect: string];

const MOD = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';
const SHARED_KEYS: KeyHelp[] = [
  ['Arrows', 'Go to another card or button'],
  ['Enter', 'Choose that card or button'],
  [`U or ${MOD}+Z`, 'Undo'],
  [`R or ${MOD}+Y`, 'Redo'],
  ['N', 'Start a new game'],
  ['T', 'Have a screen reader read the table'],
  ['?', 'Show or hide these rules'],
  ['Escape', 'Go back to the table'],
];

export function helpPage({ rules }: Snapshot, keys: readonly KeyHelp[]): PageContent {
  return { name: 'help', title: 'Rules', content: <Help rules={rules} keys={keys} /> };
}

function Help({
  rules,
  keys,
}: {
  rules: readonly string[];
  keys: readonly KeyHelp[];
}): JSX.Element {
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
