import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MotCardView, MotView } from '../../games/mot/presenter';
import type { GameView, Snapshot } from '../../protocol';
import { ActionsAtEnd, ActionsInPlay, Button, Switch } from '../controls';
import { digitKeys } from '../digitKeys';
import { focusPrimary } from '../focus';
import { Frame } from '../Frame';
import { helpPage, type KeyHelp } from '../Help';
import { ask, openAid, outbox, toggleAid } from '../host';
import { useKeys } from '../keys';
import type { Intent } from '../outbox';
import { uncoverTable } from '../Page';
import { recordPage } from '../Record';
import { Status } from '../Status';
import { STEP_KEYS } from '../Stepper';
import { ArrayView } from './ArrayView';
import { BestMark, MotCards } from './MotCards';
import { Review } from './Review';

const KEYS: readonly KeyHelp[] = [
  ['1–8', 'Play the card at that position. You can also click it, or drag it to the discard pile.'],
  ['0', 'Draw a card'],
  ['H', 'Get a hint'],
  ['O', 'Turn the odds on or off'],
  ['V', 'Review the game'],
  ['A', 'Show the array'],
  STEP_KEYS,
];

const RECORD = {
  contests: 'Games',
  help: 'A game has help if you used Undo, a hint, the odds or the review, or if you knew its cards beforehand.',
};

const LOSING_DRAW = { title: 'Draw anyway?', text: 'Every position is full, so you would lose.' };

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

  // After a hint, Enter makes the best move.
  const hintedAt = aids.includes('hint') && status.serial;
  useLayoutEffect(() => {
    if (hintedAt !== false) focusPrimary();
  }, [hintedAt]);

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
      goal={view.coach?.labels ? <Legend /> : <span>Get every card onto the pile</span>}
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
        recordPage(snapshot, RECORD),
        helpPage(snapshot, KEYS),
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

function Legend(): JSX.Element {
  return (
    <span class="odds-legend">
      <b>%</b> chance to win <BestMark /> best
    </span>
  );
}

function Actions({ snapshot }: { snapshot: Snapshot<MotView> }): JSX.Element {
  const { outcome } = snapshot.view;
  const backToReview = snapshot.can.leaveRetry ? (
    <Button onPress={() => ask({ kind: 'leaveRetry' })}>Back to Review</Button>
  ) : undefined;
  const review = <Button onPress={() => openAid('review')}>How did I do?</Button>;
  const afterLoss = (
    <>
      <Button onPress={() => ask({ kind: 'restart' })}>Same Cards Again</Button>
      <span class="if-room">{review}</span>
    </>
  );
  return outcome ? (
    <ActionsAtEnd>{backToReview ?? (outcome === 'lost' ? afterLoss : review)}</ActionsAtEnd>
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
