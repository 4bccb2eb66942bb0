import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Face } from '../../core/face';
import type {
  ExplainedRound,
  Explanation,
  ExplanationStep,
} from '../../games/mystery21/explanation';
import { CardFace, nameOf } from '../CardFace';
import { Switch } from '../controls';
import { Stepper } from '../Stepper';
import { FunnelPicture } from './FunnelPicture';

interface Props {
  explanation: Explanation;
  maySpoil: boolean;
}

export function HowItWorks({ explanation, maySpoil }: Props): JSX.Element {
  const { steps, rounds, funnel, traced, tracedText, teaser } = explanation;
  const [spoil, setSpoil] = useState(false);
  const [cardByCard, setCardByCard] = useState(false);
  const [chosen, setChosen] = useState<number>();

  if (!maySpoil && !spoil) {
    return (
      <p>
        {teaser} The rest gives the trick away.{' '}
        <button class="link" onClick={() => setSpoil(true)}>
          Show it anyway
        </button>
      </p>
    );
  }

  // Answers that fit no card end on an answer, and that step is the one worth seeing first.
  const wanted = chosen ?? (steps.at(-1)?.kind === 'answer' ? steps.length - 1 : 0);
  const shown = steps.filter(({ kind }) => cardByCard || kind !== 'card');
  const at = shown.findLastIndex((step) => steps.indexOf(step) <= wanted);
  const step = shown[at];
  const round = step && rounds[step.round];
  return (
    <>
      {round && (
        <>
          <Stepper
            texts={shown.map(({ text }) => text)}
            at={at}
            onStep={(next) => setChosen(steps.findIndex((other) => other === shown[next]))}
          >
            <Switch on={cardByCard} onToggle={() => setCardByCard(!cardByCard)}>
              Deal one card at a time
            </Switch>
          </Stepper>
          <StepPicture round={round} step={step} />
        </>
      )}
      <h3>Every start ends in the centre</h3>
      <FunnelPicture funnel={funnel} traced={round ? traced : []} />
      <p>
        {funnel.summary} {round && tracedText}
      </p>
    </>
  );
}

function StepPicture({
  round,
  step,
}: {
  round: ExplainedRound;
  step: ExplanationStep;
}): JSX.Element {
  const { grid, pile, nextGrid, possible } = round;
  const names = pile.map(nameOf);
  const current = step.kind === 'card' ? names[step.dealt - 1] : undefined;
  const isDealt = (face: Face): boolean => names.indexOf(nameOf(face)) < step.dealt;
  const slot = (face: Face, present = true): JSX.Element => {
    if (!present) return <span class="slot empty" />;
    const name = nameOf(face);
    const style = `slot${possible.includes(name) ? ' possible' : ''}${name === current ? ' current' : ''}`;
    return (
      <span class={style}>
        <CardFace face={face} />
      </span>
    );
  };
  const picture = (label: string, content: JSX.Element[]): JSX.Element => (
    <div class="diagram" role="img" aria-label={label} style={{ '--columns': grid[0]?.length }}>
      {content}
    </div>
  );
  const rowsPicture = (rows: typeof grid, first: number, has: typeof isDealt): JSX.Element =>
    picture(
      rows
        .map((row, n) => `Row ${n + first}: ${row.filter(has).map(nameOf).join(', ')}.`)
        .join(' '),
      rows.flatMap((row, n) => [
        <span class="row-number">{n + first}</span>,
        ...row.map((face) => slot(face, has(face))),
      ]),
    );

  return (
    <>
      {step.kind === 'answer'
        ? rowsPicture(grid, 1, () => true)
        : picture(
            `The array: ${names.map((name, index) => `${index} ${name}`).join(', ')}`,
            pile.flatMap((face, index) => [
              ...(index % (grid[0]?.length ?? 1) === 0 ? [<span />] : []),
              <span class="indexed">
                <span class="caption">{index}</span>
                {slot(face)}
              </span>,
            ]),
          )}
      {step.dealt > 0 && rowsPicture(nextGrid, 0, isDealt)}
      <p class="caption">Bright cards with an outline are still possible.</p>
    </>
  );
}
