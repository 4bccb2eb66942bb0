import type { JSX } from 'preact';
import type { MysteryView } from '../../games/mystery21/presenter';
import type { Snapshot } from '../../protocol';
import { Help } from '../Help';
import { Record } from '../Record';
import { TrickTable } from './TrickTable';

const RULES = [
  'Think of one card and keep it to yourself. Each time the cards are dealt, say which row it is in. After the last answer, your card is named.',
];
const KEYS = [['1–3', 'Choose that row']] as const;

export function MysteryTable({ snapshot }: { snapshot: Snapshot<MysteryView> }): JSX.Element {
  const { view, aids } = snapshot;
  return (
    <>
      <TrickTable snapshot={snapshot} view={view.table} />
      <Record snapshot={snapshot} />
      <Help openAids={aids} rules={RULES} keys={KEYS} />
    </>
  );
}
