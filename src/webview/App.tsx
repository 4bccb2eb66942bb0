import type { JSX } from 'preact';
import type { GameId } from '../core/game';
import type { PageData, Snapshot } from '../protocol';
import { Button } from './controls';
import { arrowKeys } from './focus';
import { tableFor } from './gameTables';
import { ask, askWindow, closePage, outbox, toggleAid } from './host';
import { useKeys, type Keymap } from './keys';

let pressedIn: string | undefined;

/** A key that is held down goes on only in the game where it was pressed. */
function stepKey(kind: 'undo' | 'redo'): (isRepeat: boolean) => void {
  return (isRepeat) =>
    outbox.add(({ gameKey, can }) => {
      if (!isRepeat) pressedIn = gameKey;
      return !isRepeat || (gameKey === pressedIn && can[kind]) ? { kind } : undefined;
    });
}

const SHARED_KEYS: Keymap = {
  ...arrowKeys,
  u: stepKey('undo'),
  'Mod+z': stepKey('undo'),
  r: stepKey('redo'),
  'Mod+y': stepKey('redo'),
  'Mod+Shift+z': stepKey('redo'),
  n: () => ask({ kind: 'playAgain' }),
  '?': () => toggleAid('help'),
};

interface Props {
  titles: PageData['titles'];
  game: GameId;
  /** Undefined where the side bar's game is played in a panel. */
  snapshot: Snapshot | undefined;
}

export function App({ titles, game, snapshot }: Props): JSX.Element {
  useKeys({ ...SHARED_KEYS, ...(snapshot?.page && { Escape: closePage }) });
  const title = titles.find(([id]) => id === game)?.[1] ?? '';
  const { Table } = tableFor(game);
  return (
    <>
      {document.body.dataset.location === 'sideBar' && (
        <nav class="tabs" aria-label="Games">
          {titles.map(([id, name]) => (
            <button key={id} aria-current={id === game} onClick={() => askWindow('switchTo', id)}>
              {name}
            </button>
          ))}
        </nav>
      )}
      {snapshot ? (
        <main key={game} class={game} data-game={snapshot.gameKey}>
          <h1 class="unseen">{title}</h1>
          <Table snapshot={snapshot} />
        </main>
      ) : (
        <Away game={game} title={title} />
      )}
    </>
  );
}

function Away({ game, title }: { game: GameId; title: string }): JSX.Element {
  return (
    <main class="away felt">
      <span class="slot stack">
        <span class="card back" />
      </span>
      <h1>{title} opens in an editor panel.</h1>
      <div class="actions">
        <Button primary onPress={() => askWindow('open', game)}>
          Play {title}
        </Button>
        <Button onPress={() => askWindow('moveToSideBar', game)}>Play it here</Button>
      </div>
    </main>
  );
}
