import type { JSX } from 'preact';
import type { MysteryView } from '../../games/mystery21/presenter';
import type { Snapshot } from '../../protocol';
import { Frame } from '../Frame';
import { helpPage, type KeyHelp } from '../Help';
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

const HOW_IT_WORKS: KeyHelp = ['H', 'Show how it works'];
const KEYS: Record<TableView['kind'], readonly KeyHelp[]> = {
  trick: [['1, 2, 3…', 'Choose that row'], HOW_IT_WORKS, STEP_KEYS],
  magician: [['1–3', 'Pick that row up, or put it back'], HOW_IT_WORKS],
};

const RECORD = {
  contests: 'As magician',
  help: 'A game has help if you used Undo or a hint, saw the method, or had played its cards before.',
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
    recordPage(snapshot, RECORD),
    helpPage(snapshot, KEYS[table.kind]),
  ];
}

function Progress({ table }: { table: TableView }): JSX.Element {
  const [done, total] =
    table.kind === 'trick' ? [table.answered, table.rounds] : [table.gathered, table.gathers];
  const isUnderWay = table.phase === 'asking' || table.phase === 'gathering';
  return (
    <span class="progress">
      {isUnderWay && (
        <span>
          <span class="noun">Round </span>
          {done + 1} of {total}
        </span>
      )}
      {Array.from({ length: total }, (_, round) => (
        <span class={`dot${round < done ? ' done' : round === done && isUnderWay ? ' now' : ''}`} />
      ))}
    </span>
  );
}
