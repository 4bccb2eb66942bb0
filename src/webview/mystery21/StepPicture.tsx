import type { JSX } from 'preact';
import type { Face } from '../../core/face';
import type { ExplainedRound, ExplanationStep } from '../../games/mystery21/explanation';
import type { Grid } from '../../games/mystery21/grid';
import { CardFace, nameOf } from '../CardFace';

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
    <div class="fit grid-fit" style={{ '--columns': columns, '--rows': cards.length }}>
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
  const perLine = Math.min(pile.length, pile.length > 33 ? 13 : columns === 11 ? 12 : 11);
  const ribbon = (
    <div
      class="fit ribbon-fit"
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

  const title = (text: string): JSX.Element => <p class="caption title optional">{text}</p>;
  return (
    <>
      {title(step.kind === 'answer' ? 'The rows' : 'The gathered array')}
      {step.kind === 'answer' ? rows(grid, () => true) : ribbon}
      {step.dealt > 0 && title('The new rows')}
      {step.dealt > 0 && rows(nextGrid, (face) => names.indexOf(nameOf(face)) < step.dealt)}
      <p class={step.dealt > 0 ? 'caption optional' : 'caption'}>
        {legend}
        <span class="unseen">: {marked.join(', ')}</span>
      </p>
    </>
  );
}
