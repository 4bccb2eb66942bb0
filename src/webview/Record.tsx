import type { JSX } from 'preact';
import type { RecordView, Snapshot } from '../protocol';
import { Button } from './controls';
import { ask } from './host';
import { Reading, type PageContent } from './Page';

const ROWS = [
  ['Played', 'played'],
  ['Won', 'won'],
  ['Streak', 'streak'],
  ['Best streak', 'bestStreak'],
] as const;

export function recordPage(snapshot: Snapshot): PageContent {
  return { name: 'record', title: 'Record', content: <Record snapshot={snapshot} /> };
}

function Record({ snapshot: { record, can } }: { snapshot: Snapshot }): JSX.Element {
  const step = (kind: 'previousGame' | 'nextGame', icon: string, label: string): JSX.Element => (
    <Button icon={icon} idle={!can[kind]} onPress={() => ask({ kind })}>
      {label}
    </Button>
  );
  return (
    <Reading>
      {record && <Figures record={record} />}
      <h3>Earlier games</h3>
      <p>Your latest games are kept as you left them.</p>
      <div class="tools">
        {step('previousGame', 'arrow-left', 'Previous Game')}
        {step('nextGame', 'arrow-right', 'Next Game')}
      </div>
    </Reading>
  );
}

function Figures({ record }: { record: RecordView }): JSX.Element {
  const { unaided, helped, watched, remark, unreadable } = record;
  const contests = unaided.played + helped.played;
  return (
    <>
      {contests + watched === 0 && <p>No finished games yet.</p>}
      {contests > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">Games</th>
              <th scope="col">Unaided</th>
              <th scope="col">With help</th>
            </tr>
          </thead>
          <tbody>
            {ROWS.map(([label, figure]) => (
              <tr key={figure}>
                <th scope="row">{label}</th>
                <td>{unaided[figure]}</td>
                <td>{helped[figure]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {contests > 0 && (
        <p class="caption">
          Help is undo, a hint, the odds, or cards and moves that you were given.
        </p>
      )}
      {watched > 0 && <p>Tricks watched: {watched}.</p>}
      {remark && <p>{remark}</p>}
      {unreadable > 0 && <p>Entries that could not be read, and are not counted: {unreadable}.</p>}
    </>
  );
}
