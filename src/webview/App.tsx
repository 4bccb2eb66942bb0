import type { JSX } from 'preact';
import type { Snapshot } from '../protocol';
import { arrowKeys } from './focus';
import { tableFor } from './gameTables';
import { ask, toggleAid } from './host';
import { useKeys, type Keymap } from './keys';

const undo = (): void => ask({ kind: 'undo' });
const redo = (): void => ask({ kind: 'redo' });

const SHARED_KEYS: Keymap = {
  ...arrowKeys,
  u: undo,
  'Mod+z': undo,
  r: redo,
  'Mod+y': redo,
  'Mod+Shift+z': redo,
  n: () => ask({ kind: 'playAgain' }),
  '?': () => toggleAid('help'),
};

export function App({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  useKeys(SHARED_KEYS);
  const { game } = snapshot.view;
  const { Table } = tableFor(game);
  return (
    <main class={game} data-game={snapshot.gameKey}>
      <h1 class="unseen">{document.title}</h1>
      <Table snapshot={snapshot} />
    </main>
  );
}
