import type { JSX } from 'preact';
import type { RecordView, Snapshot } from '../protocol';
import { Fold } from './controls';

const ROWS = [
  ['Played', 'played'],
  ['Won', 'won'],
  ['Streak', 'streak'],
  ['Best streak', 'bestStreak'],
] as const;

export function Record({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { record, aids } = snapshot;
  return (
    <Fold aid="record" title="Your record" openAids={aids}>
      {record && <Figures record={record} />}
    </Fold>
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
              <th scope="col">With undo or help</th>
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
      {watched > 0 && <p>Tricks watched: {watched}.</p>}
      {remark && <p>{remark}</p>}
      {unreadable > 0 && <p>Entries that could not be read, and are not counted: {unreadable}.</p>}
    </>
  );
}
