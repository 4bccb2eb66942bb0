import type { JSX } from 'preact';
import type { Offer, PageData, Snapshot, Tab, ToWebview } from '../protocol';
import { Button } from './controls';
import { arrowKeys, KEYS_WITHOUT_A_GAME } from './focus';
import { tableFor } from './gameTables';
import { ask, askWindow, closePage, outbox, toggleAid } from './host';
import { useKeys, type Keymap } from './keys';
import { MyProgram } from './report/MyProgram';
import { StepCards } from './report/StepCards';

let pressedIn: string | undefined;

/** A key that is held down goes on only in the game where it was pressed. */
function stepKey(kind: 'undo' | 'redo'): (isRepeat: boolean) => void {
  return (isRepeat) =>
    outbox.add(({ gameKey, can }) => {
      if (!isRepeat) pressedIn = gameKey;
      return !isRepeat || (gameKey === pressedIn && can[kind]) ? { kind } : undefined;
    });
}

const GAME_KEYS: Keymap = {
  ...arrowKeys,
  u: stepKey('undo'),
  'Mod+z': stepKey('undo'),
  r: stepKey('redo'),
  'Mod+y': stepKey('redo'),
  'Mod+Shift+z': stepKey('redo'),
  n: () => ask({ kind: 'playAgain' }),
  '?': () => toggleAid('help'),
};

export function App({
  titles,
  shown,
}: {
  titles: PageData['titles'];
  shown: ToWebview;
}): JSX.Element {
  if (shown.type === 'step') return <StepCards step={shown.step} />;
  const current = tabOf(shown);
  const title = titles.find(([tab]) => tab === current)?.[1] ?? '';
  return (
    <>
      {document.body.dataset.location === 'sideBar' && (
        <nav class="tabs" aria-label="Games and your program">
          {titles.map(([tab, name]) => (
            <button
              key={tab}
              aria-current={tab === current}
              onClick={() => askWindow({ type: 'switchTo', tab })}
            >
              {name}
            </button>
          ))}
        </nav>
      )}
      {shown.type === 'snapshot' && <Game key={current} snapshot={shown.snapshot} title={title} />}
      {shown.type === 'offer' && <GameOffer {...shown} title={title} />}
      {shown.type === 'report' && shown.page && <MyProgram page={shown.page} title={title} />}
    </>
  );
}

function tabOf(shown: ToWebview): Tab {
  if (shown.type === 'snapshot') return shown.snapshot.view.game;
  return shown.type === 'offer' ? shown.game : 'report';
}

function Game({ snapshot, title }: { snapshot: Snapshot; title: string }): JSX.Element {
  useKeys({ ...GAME_KEYS, ...(snapshot.page && { Escape: closePage }) });
  const { game } = snapshot.view;
  const { Table } = tableFor(game);
  return (
    <main class={game} data-game={snapshot.gameKey}>
      <h1 class="unseen">{title}</h1>
      <Table snapshot={snapshot} />
    </main>
  );
}

function GameOffer({ game, location, title }: Offer & { title: string }): JSX.Element {
  useKeys(KEYS_WITHOUT_A_GAME);
  return (
    <main class="game-offer felt">
      <span class="slot stack">
        <span class="card back" />
      </span>
      <h1>{tableFor(game).inShort}</h1>
      {location === 'panel' && <p>It opens in an editor panel.</p>}
      <div class="actions">
        <Button primary onPress={() => askWindow({ type: 'open', game })}>
          Play {title}
        </Button>
        {location === 'panel' && (
          <Button onPress={() => askWindow({ type: 'moveToSideBar', game })}>Play it here</Button>
        )}
      </div>
    </main>
  );
}
