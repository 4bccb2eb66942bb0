import type { JSX } from 'preact';
import type { ReviewedMove, ReviewView } from '../../games/mot/coach/review';
import { CardFace, nameOf } from '../CardFace';
import { singleClick } from '../controls';
import { ask } from '../host';
import { ReviewChart } from './ReviewChart';

export function Review({ review }: { review: ReviewView }): JSX.Element {
  const { summary, moves, mistakes } = review;
  if (moves.length === 0) return <p>Make a move, and there will be something to review.</p>;
  return (
    <>
      <p>{summary}</p>
      <ReviewChart moves={moves} summary={summary} />
      <details>
        <summary>The chart as a table</summary>
        <MoveTable moves={moves} />
      </details>
      {mistakes.length > 0 && <h3>The choices that cost most</h3>}
      {mistakes.map(({ after, cards, text }) => (
        <div class="mistake" key={after}>
          <div
            class="hand"
            role="img"
            aria-label={`Discard first: ${cards.map(nameOf).join(', ')}`}
          >
            {cards.map((face, cell) => (
              <span class="slot" key={cell}>
                <CardFace face={face} />
              </span>
            ))}
          </div>
          <p id={`mistake-${after}`}>{text}</p>
          <button
            class="button"
            aria-describedby={`mistake-${after}`}
            onClick={singleClick(() => ask({ kind: 'retry', after }))}
          >
            Try again from here
          </button>
        </div>
      ))}
    </>
  );
}

function MoveTable({ moves }: { moves: readonly ReviewedMove[] }): JSX.Element {
  return (
    <table class="moves">
      <thead>
        <tr>
          {['Move', 'Choice', 'Luck', 'To win'].map((title) => (
            <th scope="col" key={title}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {moves.map(({ words }, index) => (
          <tr key={index}>
            <th scope="row">
              {index + 1}. {words.move}
            </th>
            <td>{words.choice}</td>
            <td>{words.luck}</td>
            <td>{words.chance}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
