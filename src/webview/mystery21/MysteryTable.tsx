import type { JSX } from 'preact';
import type { MysteryView } from '../../games/mystery21/presenter';
import type { Snapshot } from '../../protocol';
import { Frame } from '../Frame';
import { helpPage } from '../Help';
import { toggleAid } from '../host';
import { useKeys } from '../keys';
import type { PageContent } from '../Page';
import { recordPage } from '../Record';
import { Status, type Tone } from '../Status';
import { STEP_KEYS } from '../Stepper';
import { Deck } from './Deck';
import { HowItWorks } from './HowItWorks';
import { Layouts } from './Layouts';
import { MagicianActions, MagicianCards } from './MagicianPlay';
import { OfferPanel } from './OfferPanel';
import { TrickActions, TrickCards } from './TrickPlay';
import { WaysToPlay } from './WaysToPlay';

type TableView = MysteryView['table'];

const HELP = {
  trick: helpPage({
    rules: [
      'Think of one card and keep it to yourself. Each time the cards are dealt, say which row it is in. After the last answer, your card is turned over.',
    ],
    keys: [['1, 2, 3…', 'Choose that row'], ['H', 'How it works'], STEP_KEYS],
  }),
  magician: helpPage({
    rules: [
      'I think of a card and tell you its row. You pick the rows up into one pile, which is dealt again column by column. That is one gather.',
      'You win if my card is at the flag after three gathers, and you name it.',
    ],
    keys: [
      ['1–3', 'Pick that row up, or put it back'],
      ['H', 'How it works'],
    ],
  }),
};

const TONES: Partial<Record<TableView['phase'], Tone>> = {
  won: 'won',
  lost: 'lost',
  revealed: 'ended',
  impossible: 'puzzled',
};

export function MysteryTable({ snapshot }: { snapshot: Snapshot<MysteryView> }): JSX.Element {
  const { view } = snapshot;
  const { table } = view;
  useKeys({ h: () => toggleAid('explanation') });
  return (
    <Frame
      snapshot={snapshot}
      goal={<WaysToPlay view={view} />}
      progress={<Progress table={table} />}
      actions={
        table.kind === 'trick' ? (
          <TrickActions snapshot={snapshot} view={table} />
        ) : (
          <MagicianActions snapshot={snapshot} view={table} />
        )
      }
      pages={pagesOf(snapshot)}
    >
      <Status snapshot={snapshot} tone={TONES[table.phase]} />
      {table.kind === 'trick' ? <TrickCards view={table} /> : <MagicianCards view={table} />}
      <OfferPanel columns={table.grid[0]?.length ?? 1} />
    </Frame>
  );
}

function pagesOf(snapshot: Snapshot<MysteryView>): PageContent[] {
  const { table } = snapshot.view;
  const deck = table.kind === 'trick' && table.deck;
  return [
    { name: 'explanation', title: 'How it works', content: <HowItWorks snapshot={snapshot} /> },
    {
      name: 'deck',
      title: 'Deck',
      unlisted: table.kind !== 'trick',
      content: deck && <Deck snapshot={snapshot} deck={deck} taken={table.grid.flat().length} />,
    },
    {
      name: 'layouts',
      title: 'Explore layouts',
      unlisted: true,
      content: <Layouts snapshot={snapshot} />,
    },
    recordPage(snapshot),
    HELP[table.kind],
  ];
}

function Progress({ table }: { table: TableView }): JSX.Element {
  const [noun, done, total] =
    table.kind === 'trick'
      ? ['Question', table.answered, table.rounds]
      : ['Gather', table.gathered, table.gathers];
  const isUnderWay = table.phase === 'asking' || table.phase === 'gathering';
  return (
    <span class="progress">
      {isUnderWay && (
        <span>
          <span class="noun">{noun} </span>
          {done + 1} of {total}
        </span>
      )}
      {Array.from({ length: total }, (_, round) => (
        <span class={`dot${round < done ? ' done' : round === done && isUnderWay ? ' now' : ''}`} />
      ))}
    </span>
  );
}
