import type { JSX } from 'preact';
import type { KeptGame, RecordView, Snapshot } from '../protocol';
import { Hand } from './CardFace';
import { ask } from './host';
import { Reading, type PageContent } from './Page';

const ROWS = [
  ['Played', 'played'],
  ['Won', 'won'],
  ['Streak', 'streak'],
  ['Best streak', 'bestStreak'],
] as const;

/** Each game has its own name for what can be won, and its own kinds of help. */
interface RecordWording {
  readonly contests: string;
  readonly help: string;
}

export function recordPage(
  { record, keptGames, gameKey }: Snapshot,
  wording: RecordWording,
): PageContent {
  const content = (
    <Reading>
      {record && <Figures record={record} wording={wording} />}
      <h3>Your latest games</h3>
      <ul class="kept-games">
        {keptGames.map((game) => (
          <Kept key={game.key} game={game} isCurrent={game.key === gameKey} />
        ))}
      </ul>
    </Reading>
  );
  return { name: 'record', title: 'Record', content };
}

function Kept({ game, isCurrent }: { game: KeptGame; isCurrent: boolean }): JSX.Element {
  const { key, name, cards, standing } = game;
  return (
    <li>
      <button aria-current={isCurrent} onClick={() => ask({ kind: 'goToGame', key })}>
        {name && <b>{name} </b>}
        {cards && <Hand cards={cards} />}
        <span>
          {isCurrent && 'This game is on the table. '}
          {standing}
        </span>
      </button>
    </li>
  );
}

function Figures({ record, wording }: { record: RecordView; wording: RecordWording }): JSX.Element {
  const { unaided, helped, watched, remark, unreadable } = record;
  const contests = unaided.played + helped.played;
  return (
    <>
      {contests + watched === 0 && <p>You have not finished a game yet.</p>}
      {contests > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{wording.contests}</th>
              <th scope="col">Without help</th>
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
      {contests > 0 && <p class="caption">{wording.help}</p>}
      {watched > 0 && <p>You have seen the trick {watched === 1 ? 'once' : `${watched} times`}.</p>}
      {remark && <p>{remark}</p>}
      {unreadable > 0 && (
        <p>
          {unreadable} of your games could not be read, so the record leaves{' '}
          {unreadable === 1 ? 'it' : 'them'} out.
        </p>
      )}
    </>
  );
}
