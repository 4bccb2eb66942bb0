import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MotCardView, MotView } from '../../games/mot/presenter';
import type { Snapshot } from '../../protocol';
import { Button, Fold, Icon, PlayAgain, Switch } from '../controls';
import { focusHome } from '../focus';
import { Help } from '../Help';
import { ask, openAid, outbox, toggleAid } from '../host';
import { digitKeys, useKeys } from '../keys';
import { Record } from '../Record';
import { Status } from '../Status';
import { STEP_KEYS } from '../Stepper';
import { ArrayView } from './ArrayView';
import { MotCards } from './MotCards';
import { Review } from './Review';

const RULES = [
  'Move every card to the discard pile. A card can go there if it has the colour or the number of the card on top, and the last card then fills its gap.',
  'You may draw at any time. You lose when nine cards are showing and none can be played.',
];
const KEYS = [
  ['1–8', 'Play the card at that position'],
  ['0', 'Draw a card'],
  ['H', 'Hint'],
  ['O', 'Live odds on or off'],
  ['V', 'Review the game'],
  ['A', 'Show the array'],
  STEP_KEYS,
] as const;

function playCard({ id }: MotCardView): void {
  outbox.add(({ view }) => {
    const cell = view.game === 'mot' ? view.cells.findIndex((card) => card?.id === id) : -1;
    return cell > 0 ? { kind: 'input', text: String(cell) } : undefined;
  });
}

export function MotTable({ snapshot }: { snapshot: Snapshot<MotView> }): JSX.Element {
  const { view, revision, aids } = snapshot;
  // Tied to a revision, so that the question goes away if the cards change under it.
  const [askedAt, setAskedAt] = useState<number>();
  const confirming = askedAt === revision;
  const cancel = (): void => setAskedAt(undefined);

  const draw = (): void => {
    outbox.add((latest) => {
      if (latest.view.game !== 'mot' || latest.view.outcome) return undefined;
      if (!latest.view.drawLoses) return { kind: 'input', text: '0' };
      outbox.clear();
      setAskedAt(latest.revision);
      return undefined;
    });
  };

  useKeys({
    ...digitKeys((text) => (text === '0' ? draw() : ask({ kind: 'input', text }))),
    h: () => openAid('hint'),
    o: () => toggleAid('odds'),
    v: () => toggleAid('review'),
    a: () => toggleAid('array'),
    ...(confirming && { Escape: cancel }),
  });

  return (
    <>
      <div class="felt">
        <MotCards
          view={view}
          holdsFocus={!confirming && !view.outcome}
          hinted={aids.includes('hint') ? (view.coach?.best ?? []) : []}
          onPlay={playCard}
          onDraw={draw}
        />
        {view.outcome && (
          <p class={`verdict ${view.outcome}`}>
            <Icon name={view.outcome === 'won' ? 'sparkle' : 'circle-slash'} />
            {view.outcome === 'won' ? 'You win!' : 'Out of room'}
          </p>
        )}
        <Status snapshot={snapshot} />
        {confirming && <ConfirmLoss onCancel={cancel} />}
        {(view.outcome !== undefined || snapshot.retrying) && (
          <div class="actions">
            {view.outcome && <PlayAgain />}
            {snapshot.retrying ? (
              <Button icon="arrow-left" onPress={() => ask({ kind: 'leaveRetry' })}>
                Back to the review
              </Button>
            ) : (
              <Button icon="graph-line" onPress={() => openAid('review')}>
                Review Game
              </Button>
            )}
          </div>
        )}
      </div>
      <Aids snapshot={snapshot} />
      <Record snapshot={snapshot} />
      <Help openAids={aids} rules={RULES} keys={KEYS} />
    </>
  );
}

function Aids({ snapshot }: { snapshot: Snapshot<MotView> }): JSX.Element {
  const { view, aids, revision, refused } = snapshot;
  return (
    <>
      <div class="tools">
        <button
          class="button"
          aria-disabled={view.outcome !== undefined}
          onClick={() => openAid('hint')}
        >
          <Icon name="lightbulb" />
          Hint
        </button>
        <Switch on={aids.includes('odds')} onToggle={() => toggleAid('odds')}>
          Live odds
        </Switch>
      </div>
      <Fold aid="review" title="Choices and luck" openAids={aids}>
        {view.coach?.review && <Review review={view.coach.review} />}
      </Fold>
      <Fold aid="array" title="The array" openAids={aids}>
        {view.array && <ArrayView key={`${revision} ${refused ?? 'move'}`} steps={view.array} />}
      </Fold>
    </>
  );
}

function ConfirmLoss({ onCancel }: { onCancel: () => void }): JSX.Element {
  useLayoutEffect(() => {
    if (document.hasFocus()) focusHome();
  }, []);
  return (
    <div class="confirm" role="alertdialog" aria-labelledby="confirm-question">
      <p id="confirm-question">There is no room for a tenth card, so drawing loses the game.</p>
      <div class="actions">
        <Button primary onPress={onCancel}>
          Keep playing
        </Button>
        <Button onPress={() => ask({ kind: 'input', text: '0' })}>Lose the game</Button>
      </div>
    </div>
  );
}
