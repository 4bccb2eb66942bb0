// One student on the class's page: points, pictures of the window, and every mistake.

import type { JSX } from 'preact';
import type { Assignment } from '../../check/assignment';
import { pictureOf } from '../../check/report/cardPicture';
import { viewOfFailure } from '../../check/report/reportView';
import { CardPicture } from '../../webview/report/CardPicture';
import { WithCode } from '../../webview/report/WithCode';
import { picturePath } from '../marks/markBook';
import type { KeptMistake } from '../marks/records';
import { remarksOnRow } from '../marks/remarks';
import type { StudentRow } from '../marks/studentRow';

export function anchorOf({ record }: StudentRow): string {
  return `student-${record.key}`;
}

export function Student({
  row,
  assignment,
}: {
  row: StudentRow;
  assignment: Assignment;
}): JSX.Element {
  const { student, mark, whole, marks, adjust, comment, repaired } = row;
  const { verdict, program, headline, mistakes, warnings, pictures, repair } = row.record.outcome;
  const lacksPicture = assignment.starter.drawing.isOwnWork && pictures.length === 0;
  return (
    <article id={anchorOf(row)}>
      <header>
        <h3>{student}</h3>
        <span class="caption">
          {verdict}
          {program && `, ${program}`}
        </span>
        <b class="mark">{mark === undefined ? 'No mark yet' : `${mark} of ${whole}`}</b>
      </header>
      <ul class="points">
        {marks.stages
          .filter(({ outOf }) => outOf > 0)
          .map(({ title, points, byHand, outOf, isTyped }) => (
            <li class={byHand > 0 ? 'open' : points === outOf ? 'full' : 'short'}>
              {title} <b>{byHand > 0 ? '?' : points}</b> of {outOf}
              {isTyped && ', typed by you'}
            </li>
          ))}
        {adjust !== undefined && (
          <li>
            Adjust <b>{adjust}</b>
          </li>
        )}
      </ul>
      <p>
        {[...(mistakes.length > 0 ? [] : [headline]), ...remarksOnRow(row, assignment)].join(' ')}
      </p>
      {repair && (
        <div>
          <span class="caption">
            With that change, the points would be{' '}
            {repaired?.stages.map(({ title, points }) => `${title} ${points ?? '?'}`).join(', ')}.
            These points have not been awarded. The changed line would be:
          </span>
          <pre>{repair.code}</pre>
        </div>
      )}
      {comment && <blockquote>{comment}</blockquote>}
      {warnings.map((warning) => (
        <p>
          <b>Warning:</b> {warning}
        </p>
      ))}
      <div class="windows">
        {pictures.map(({ title, png, cards }) => (
          <figure>
            <figcaption class="caption">{title}</figcaption>
            <a href={picturePath(png)}>
              <img
                src={picturePath(png)}
                alt={`The window of ${student}. ${title}.`}
                loading="lazy"
              />
            </a>
            {cards && (
              <CardPicture
                picture={pictureOf(assignment.table, 'The cards in the console', cards)}
              />
            )}
          </figure>
        ))}
      </div>
      {lacksPicture && <p class="caption">The checker saw no window, so there is no picture.</p>}
      {mistakes.map((mistake) => (
        <OneMistake mistake={mistake} assignment={assignment} />
      ))}
    </article>
  );
}

function OneMistake({
  mistake,
  assignment,
}: {
  mistake: KeptMistake;
  assignment: Assignment;
}): JSX.Element {
  const { kind, says, check, consequences } = mistake;
  const { before, expected, actual, explanation, lines } = viewOfFailure(
    check,
    assignment.table,
    true,
  );
  return (
    <div class="mistake">
      <h4>{kind}</h4>
      <p>
        {says !== `${kind}.` && says} {explanation && <WithCode text={explanation} />}
      </p>
      <div class="cards">
        {before && <CardPicture picture={before} />}
        {expected && <CardPicture picture={expected} side="expected" />}
        {actual && <CardPicture picture={{ ...actual, title: 'The program' }} side="actual" />}
      </div>
      {lines.map(({ label, place, code }) => (
        <div>
          <span class="caption">
            {label}: {place}
          </span>
          {code && <pre>{code}</pre>}
        </div>
      ))}
      {consequences.length > 0 && (
        <p class="caption">These checks fail too: {consequences.join('; ')}.</p>
      )}
      {check.transcript && (
        <details>
          <summary class="caption">Output</summary>
          <pre>{check.transcript}</pre>
        </details>
      )}
    </div>
  );
}
