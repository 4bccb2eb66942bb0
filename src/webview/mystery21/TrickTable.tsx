import type { JSX } from 'preact';
import type { TrickView } from '../../games/mystery21/trickView';
import type { Snapshot } from '../../protocol';
import { nameOf } from '../CardFace';
import { Button, Icon, PlayAgain } from '../controls';
import { openAid, outbox } from '../host';
import { digitKeys, useKeys } from '../keys';
import { Status } from '../Status';
import { CardRows } from './CardRows';
import { Deck } from './Deck';
import { WaysToPlay } from './WaysToPlay';

/** The rules take any line as "ready", so each input is sent only in its own phase. */
function sendIn(phase: TrickView['phase'], text: string): void {
  outbox.add(({ view }) =>
    view.game === 'mystery21' && view.table.phase === phase ? { kind: 'input', text } : undefined,
  );
}

export function TrickTable({
  snapshot,
  view,
}: {
  snapshot: Snapshot;
  view: TrickView;
}): JSX.Element {
  const { phase, grid, deck, revealed } = view;
  useKeys(digitKeys((digit) => sendIn('asking', digit)));

  return (
    <div class={`felt ${phase}`}>
      <CardRows
        grid={grid}
        onRow={phase === 'asking' ? (row) => sendIn('asking', String(row)) : undefined}
        spotlight={revealed}
      />
      {revealed && (
        <p class="verdict won">
          <Icon name="sparkle" />
          It was {nameOf(revealed)}!
        </p>
      )}
      {phase === 'impossible' && (
        <p class="verdict">
          <Icon name="question" />
          No card fits
        </p>
      )}
      <Status snapshot={snapshot} />
      {phase === 'choosing' && (
        <div class="actions">
          <Button primary onPress={() => sendIn('choosing', '')}>
            I have a card
          </Button>
        </div>
      )}
      {(phase === 'revealed' || phase === 'impossible') && (
        <>
          <div class="actions">
            <PlayAgain />
            <Button icon="mortar-board" onPress={() => openAid('explanation')}>
              {revealed ? 'See how it works' : 'See what went wrong'}
            </Button>
          </div>
          <WaysToPlay current="" />
        </>
      )}
      {deck && <Deck key={snapshot.gameKey} deck={deck} taken={grid.flat().length} />}
    </div>
  );
}
