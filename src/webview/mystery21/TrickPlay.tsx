import type { JSX } from 'preact';
import type { TrickView } from '../../games/mystery21/trickView';
import type { GameView, Snapshot } from '../../protocol';
import { CardFace, nameOf } from '../CardFace';
import { ActionsAtEnd, ActionsInPlay, Button } from '../controls';
import { digitKeys } from '../digitKeys';
import { openAid, outbox } from '../host';
import { useKeys } from '../keys';
import type { Intent } from '../outbox';
import { CardRows } from './CardRows';
import { Shuffle } from './Deck';

/** The rules take any line as "ready", so each input is sent only in its own phase. */
function inputIn(phase: TrickView['phase'], text: string): Intent<GameView> {
  return ({ view }) =>
    view.game === 'mystery21' && view.table.phase === phase ? { kind: 'input', text } : undefined;
}

const answer = (row: number | string): Intent<GameView> => inputIn('asking', String(row));

export function TrickCards({ view }: { view: TrickView }): JSX.Element {
  const { phase, grid, deck, revealed } = view;
  useKeys(digitKeys(answer));
  return (
    <>
      <CardRows
        grid={grid}
        onRow={phase === 'asking' ? (row) => outbox.add(answer(row)) : undefined}
        faceDown={phase === 'revealed' || phase === 'impossible'}
      >
        {revealed && (
          <div class="reveal slot" role="img" aria-label={`Your card: ${nameOf(revealed)}`}>
            <span class="turning">
              <span class="card back" />
              <CardFace face={revealed} />
            </span>
          </div>
        )}
        {phase === 'impossible' && (
          <div class="reveal slot empty" aria-hidden="true">
            ?
          </div>
        )}
      </CardRows>
      {deck && phase === 'choosing' && <Shuffle deck={deck} />}
    </>
  );
}

export function TrickActions({
  snapshot,
  view,
}: {
  snapshot: Snapshot;
  view: TrickView;
}): JSX.Element {
  switch (view.phase) {
    case 'choosing':
      return (
        <Button key={snapshot.gameKey} primary onPress={() => outbox.add(inputIn('choosing', ''))}>
          I have a card
        </Button>
      );
    case 'asking':
      return <ActionsInPlay snapshot={snapshot} />;
    default:
      return (
        <ActionsAtEnd>
          <Button onPress={() => openAid('explanation')}>
            {view.revealed ? 'How did it know?' : 'Show me why'}
          </Button>
        </ActionsAtEnd>
      );
  }
}
