import type { JSX } from 'preact';
import type { Snapshot } from '../protocol';
import { arrowKeys } from './focus';
import { ask, toggleAid } from './host';
import { useKeys, type Keymap } from './keys';
import { MotTable } from './mot/MotTable';
import { MysteryTable } from './mystery21/MysteryTable';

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
  const { view } = snapshot;
  return (
    <main class={view.game} data-game={snapshot.gameKey}>
      <h1 class="unseen">{document.title}</h1>
      {view.game === 'mot' ? (
        <MotTable snapshot={{ ...snapshot, view }} />
      ) : (
        <MysteryTable snapshot={{ ...snapshot, view }} />
      )}
    </main>
  );
}
