import type { JSX } from 'preact';
import type { Mistake, ReviewedMove, ReviewView } from '../../games/mot/coach/review';
import { Hand, Words } from '../CardFace';
import { ask } from '../host';
import { Reading } from '../Page';
import { ReviewChart } from './ReviewChart';

export function Review({ review }: { review: ReviewView | undefined }): JSX.Element {
  const { summary = [], moves = [], mistakes = [] } = review ?? {};
  if (moves.length === 0) {
    return (
      <Reading>
        <p>Make a move, and there will be something to review.</p>
      </Reading>
    );
  }
  return (
    <Reading>
      <p>{summary.join(' ')}</p>
      <h3>The chance to win, move by move</h3>
      <ReviewChart moves={moves} numbered={mistakes.map(({ after }) => after + 1)} />
      {mistakes.length > 0 && <h3>What would have been better</h3>}
      {mistakes.map((mistake) => (
        <BetterMove key={mistake.after} {...mistake} />
      ))}
      <details>
        <summary>Every move</summary>
        <MoveTable moves={moves} />
      </details>
    </Reading>
  );
}

function BetterMove({ after, cards, text }: Mistake): JSX.Element {
  return (
    <div class="mistake">
      <Hand cards={cards} />
      <p id={`mistake-${after}`}>
        <span class="move-number">Move {after + 1}</span> <Words>{text}</Words>
      </p>
      <button
        class="button"
        aria-describedby={`mistake-${after}`}
        onClick={() => ask({ kind: 'retry', after })}
      >
        Try again from here
      </button>
    </div>
  );
}

function MoveTable({ moves }: { moves: readonly ReviewedMove[] }): JSX.Element {
  return (
    <table class="moves">
      <thead>
        <tr>
          <th scope="col">Move</th>
          <th scope="col">Chance to win</th>
        </tr>
      </thead>
      <tbody>
        {moves.map(({ number, words }) => (
          <tr key={number}>
            <th scope="row">
              {number}. <Words>{words.move}</Words>
              {words.better && (
                <span class="caption better">
                  <Words>{`${words.better} was better`}</Words>
                </span>
              )}
            </th>
            <td>{words.chance}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
