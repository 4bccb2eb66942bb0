import type { JSX } from 'preact';
import type { MysteryView } from '../../games/mystery21/presenter';
import type { Snapshot } from '../../protocol';
import { Fold } from '../controls';
import { Help } from '../Help';
import { toggleAid } from '../host';
import { useKeys } from '../keys';
import { Record } from '../Record';
import { STEP_KEYS } from '../Stepper';
import { HowItWorks } from './HowItWorks';
import { Layouts } from './Layouts';
import { MagicianTable } from './MagicianTable';
import { TrickTable } from './TrickTable';

const HELP = {
  trick: {
    rules: [
      'Think of one card and keep it to yourself. Each time the cards are dealt, say which row it is in. After the last answer, your card is named.',
    ],
    keys: [['1, 2, 3…', 'Choose that row'], ['H', 'How it works'], STEP_KEYS],
  },
  magician: {
    rules: [
      'I think of a card and tell you its row. You pick the rows up into one pile, which is dealt again column by column. A position counts through that pile.',
      'You win if my card lies on the dashed target after three gathers, and you name it.',
    ],
    keys: [
      ['1–3', 'Pick that row up, or put it back'],
      ['Escape', 'Put all rows back'],
      ['H', 'Show the method'],
    ],
  },
} as const;

export function MysteryTable({ snapshot }: { snapshot: Snapshot<MysteryView> }): JSX.Element {
  const { view, aids, gameKey } = snapshot;
  const { table, explanation, layouts } = view;
  useKeys({ h: () => toggleAid(table.kind === 'trick' ? 'explanation' : 'method') });

  return (
    <>
      {table.kind === 'trick' ? (
        <TrickTable snapshot={snapshot} view={table} />
      ) : (
        <MagicianTable snapshot={snapshot} view={table} />
      )}
      {table.kind === 'magician' ? (
        <Fold aid="method" title="Hint: the method" openAids={aids}>
          <p>{view.method}</p>
        </Fold>
      ) : (
        (table.phase !== 'choosing' || aids.includes('explanation')) && (
          <Fold aid="explanation" title="How it works" openAids={aids}>
            {explanation ? (
              <HowItWorks
                key={gameKey}
                explanation={explanation}
                maySpoil={table.phase !== 'asking' || aids.includes('spoiler')}
              />
            ) : (
              <p>Choose a card first: the explanation follows your own game.</p>
            )}
          </Fold>
        )
      )}
      {layouts && (
        <Fold aid="layouts" title="Explore layouts" openAids={aids}>
          <Layouts
            layouts={layouts}
            opening={{ rows: table.grid.length, columns: table.grid[0]?.length ?? 1 }}
          />
        </Fold>
      )}
      <Record snapshot={snapshot} />
      <Help openAids={aids} {...HELP[table.kind]} />
    </>
  );
}
