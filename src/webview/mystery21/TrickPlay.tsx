import type { JSX } from 'preact';
import type { TrickView } from '../../games/mystery21/trickView';
import type { Snapshot } from '../../protocol';
import { CardFace, nameOf } from '../CardFace';
import { ActionsAtEnd, ActionsInPlay, Button } from '../controls';
import { openAid, outbox } from '../host';
import { digitKeys, useKeys } from '../keys';
import { CardRows } from './CardRows';
import { Shuffle } from './Deck';

/** The rules take any line as "ready", so each input is sent only in its own phase. */
function sendIn(phase: TrickView['phase'], text: string): void {
  outbox.add(({ view }) =>
    view.game === 'mystery21' && view.table.phase === phase ? { kind: 'input', text } : undefined,
  );
}

export function TrickCards({ view }: { view: TrickView }): JSX.Element {
  const { phase, grid, deck, revealed } = view;
  useKeys(digitKeys((digit) => sendIn('asking', digit)));
  return (
    <>
      <CardRows
        grid={grid}
        onRow={phase === 'asking' ? (row) => sendIn('asking', String(row)) : undefined}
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
        <Button key={snapshot.gameKey} primary onPress={() => sendIn('choosing', '')}>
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
