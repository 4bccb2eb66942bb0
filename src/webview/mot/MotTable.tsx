import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MotCardView, MotView } from '../../games/mot/presenter';
import type { GameView, Snapshot } from '../../protocol';
import { ActionsAtEnd, ActionsInPlay, Button, Switch } from '../controls';
import { digitKeys } from '../digitKeys';
import { Frame } from '../Frame';
import { helpPage } from '../Help';
import { ask, openAid, outbox, toggleAid } from '../host';
import { useKeys } from '../keys';
import type { Intent } from '../outbox';
import { uncoverTable } from '../Page';
import { recordPage } from '../Record';
import { Status } from '../Status';
import { STEP_KEYS } from '../Stepper';
import { ArrayView } from './ArrayView';
import { MotCards } from './MotCards';
import { Review } from './Review';

const HELP = helpPage({
  rules: [
    'Get every card onto the discard pile. A card can go there if it has the colour or the number of the card on top. The last card then fills its gap.',
    'You may draw even if you could play. Once all eight cells are full, you lose if no card can be played, or if you draw.',
  ],
  keys: [
    ['1–8', 'Play the card at that position'],
    ['0', 'Draw a card'],
    ['H', 'Hint'],
    ['O', 'Odds on or off'],
    ['V', 'Review the game'],
    ['A', 'Show the array'],
    STEP_KEYS,
  ],
});

const LOSING_DRAW = { title: 'Draw anyway?', text: 'Every cell is full, so you would lose.' };

function playCard({ id }: Pick<MotCardView, 'id'>): void {
  outbox.add(({ view }) => {
    const cell = view.game === 'mot' ? view.cells.findIndex((card) => card?.id === id) : -1;
    return cell > 0 ? { kind: 'input', text: String(cell) } : undefined;
  });
}

export function MotTable({ snapshot }: { snapshot: Snapshot<MotView> }): JSX.Element {
  const { view, status, aids, played, refused } = snapshot;
  // Tied to what the host last said, so that the question goes away when it says something new.
  const [askedAt, setAskedAt] = useState<number>();
  const confirming = askedAt === status.serial;
  const cancel = (): void => setAskedAt(undefined);

  const draw: Intent<GameView> = (latest) => {
    if (latest.view.game !== 'mot' || latest.view.outcome) return undefined;
    if (!latest.view.drawLoses) return { kind: 'input', text: '0' };
    outbox.clear();
    setAskedAt(latest.status.serial);
    uncoverTable();
    return undefined;
  };

  useKeys({
    ...digitKeys((text) => (text === '0' ? draw : () => ({ kind: 'input', text }))),
    h: () => openAid('hint'),
    o: () => toggleAid('odds'),
    v: () => toggleAid('review'),
    a: () => toggleAid('array'),
    ...(confirming && { Escape: cancel }),
  });

  return (
    <Frame
      snapshot={snapshot}
      goal={<span>Get every card onto the pile</span>}
      progress={<span>{played === 1 ? '1 move' : `${played} moves`}</span>}
      actions={confirming ? <ConfirmLoss onCancel={cancel} /> : <Actions snapshot={snapshot} />}
      switches={
        <Switch on={aids.includes('odds')} onToggle={() => toggleAid('odds')}>
          Odds
        </Switch>
      }
      pages={[
        { name: 'review', title: 'Review', content: <Review review={view.coach?.review} /> },
        { name: 'array', title: 'Array', content: <ArrayView snapshot={snapshot} /> },
        recordPage(snapshot),
        HELP,
      ]}
    >
      <MotCards
        view={view}
        holdsFocus={!confirming && !view.outcome}
        refused={refused}
        onPlay={playCard}
        onDraw={() => outbox.add(draw)}
      >
        <Status
          snapshot={snapshot}
          tone={confirming ? 'question' : view.outcome}
          instead={confirming ? LOSING_DRAW : undefined}
        />
      </MotCards>
    </Frame>
  );
}

function Actions({ snapshot }: { snapshot: Snapshot<MotView> }): JSX.Element {
  const { outcome } = snapshot.view;
  const backToReview = snapshot.can.leaveRetry ? (
    <Button onPress={() => ask({ kind: 'leaveRetry' })}>Leave retry</Button>
  ) : undefined;
  return outcome ? (
    <ActionsAtEnd>
      {backToReview ?? <Button onPress={() => openAid('review')}>How did I do?</Button>}
    </ActionsAtEnd>
  ) : (
    <ActionsInPlay snapshot={snapshot} last={backToReview}>
      <Button icon="lightbulb" onPress={() => openAid('hint')}>
        Hint
      </Button>
    </ActionsInPlay>
  );
}

function ConfirmLoss({ onCancel }: { onCancel: () => void }): JSX.Element {
  return (
    <div class="confirm" role="alertdialog" aria-label={`${LOSING_DRAW.title} ${LOSING_DRAW.text}`}>
      <Button primary onPress={onCancel}>
        Keep playing
      </Button>
      <Button onPress={() => ask({ kind: 'input', text: '0' })}>Lose the game</Button>
    </div>
  );
}
