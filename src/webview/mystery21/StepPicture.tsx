import type { JSX } from 'preact';
import type { Face } from '../../core/face';
import type { ExplainedRound, ExplanationStep } from '../../games/mystery21/explanation';
import type { Grid } from '../../games/mystery21/grid';
import { CardFace, nameOf } from '../CardFace';
import { manyRows } from './CardRows';

/** With more cards than this, only the first index of each line is written. */
const LONG_PILE = 27;

interface Props {
  round: ExplainedRound;
  step: ExplanationStep;
}

/** The grid is drawn in cards, and the gathered array as one ribbon of indexed boxes. */
export function StepPicture({ round, step }: Props): JSX.Element {
  const { grid, pile, nextGrid, marked, legend } = round;
  const names = pile.map(nameOf);
  const columns = grid[0]?.length ?? 1;
  const current = step.kind === 'card' ? names[step.dealt - 1] : undefined;
  const markOf = (name: string): string =>
    name === current ? 'current' : marked.includes(name) ? 'marked' : 'faded';

  const rows = (cards: Grid<Face>, has: (face: Face) => boolean): JSX.Element => (
    <div
      class={`fit grid-fit${manyRows(cards.length)}`}
      style={{ '--columns': columns, '--rows': cards.length }}
    >
      <div
        class="diagram"
        role="img"
        aria-label={cards
          .map((row, n) => `Row ${n + 1}: ${row.filter(has).map(nameOf).join(', ')}.`)
          .join(' ')}
      >
        {cards.flatMap((row, n) => [
          <span class="row-number">{n + 1}</span>,
          ...row.map((face) => (
            <span class={`slot ${has(face) ? markOf(nameOf(face)) : 'empty'}`}>
              {has(face) && <CardFace face={face} />}
            </span>
          )),
        ])}
      </div>
    </div>
  );

  // A ribbon that has to wrap must not do so where the grid's rows end.
  const isLong = pile.length > LONG_PILE;
  const perLine = isLong ? 10 : Math.min(pile.length, 11);
  const ribbon = (
    <div
      class={isLong ? 'fit ribbon-fit long' : 'fit ribbon-fit'}
      style={{ '--columns': perLine, '--rows': Math.ceil(pile.length / perLine) }}
    >
      <div
        class="ribbon"
        role="img"
        aria-label={`The array: ${names.map((name, index) => `${index} ${name}`).join(', ')}`}
      >
        {pile.map((face, index) => (
          <span class={`element ${markOf(nameOf(face))}`} data-index={index}>
            <span class={face.color} data-name={`${face.color.charAt(0)}${face.number}`} />
          </span>
        ))}
      </div>
    </div>
  );

  const titled = (title: string, picture: JSX.Element, style = 'titled'): JSX.Element => (
    <div class={style}>
      <p class="caption title">{title}</p>
      {picture}
    </div>
  );
  const isDealt = (face: Face): boolean => names.indexOf(nameOf(face)) < step.dealt;
  return (
    <>
      {step.kind === 'answer'
        ? titled(
            'The rows',
            rows(grid, () => true),
          )
        : titled('The array', ribbon, step.dealt > 0 ? 'titled seen-before' : undefined)}
      {step.dealt > 0 && titled('The new rows', rows(nextGrid, isDealt))}
      <p class="caption">
        {legend}
        <span class="unseen"> They are {marked.join(', ')}.</span>
      </p>
    </>
  );
}
