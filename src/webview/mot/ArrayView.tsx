import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ArrayStep } from '../../games/mot/arraySteps';
import { CardFace, nameOf } from '../CardFace';
import { Stepper } from '../Stepper';

/** Opens at the last step, which is the array as it stands now. */
export function ArrayView({ steps }: { steps: readonly ArrayStep[] }): JSX.Element | null {
  const [at, setAt] = useState(steps.length - 1);
  const step = steps[at];
  if (!step) return null;

  return (
    <>
      {steps.length > 1 ? (
        <Stepper texts={steps.map(({ text }) => text)} at={at} onStep={setAt} />
      ) : (
        <p>{step.text}</p>
      )}
      <div class="array" role="list" aria-label="The array">
        {step.cells.map((face, cell) => {
          const marks = [step.read.includes(cell) && 'read', step.written === cell && 'written'];
          const used = marks.filter((mark) => mark !== false);
          const name = [`Cell ${cell}: ${face ? nameOf(face) : 'null'}`, ...used].join(', ');
          return (
            <div key={cell} role="listitem" aria-label={name} class={`box ${used.join(' ')}`}>
              <span class="caption">{cell}</span>
              <span class={face ? 'slot' : 'slot empty'}>
                {face ? <CardFace face={face} /> : 'null'}
              </span>
              <span class="mark">{used.join(', ')}</span>
            </div>
          );
        })}
      </div>
      <p>
        <span class={step.written === 'count' ? 'box written count' : 'box count'}>
          Cards showing: {step.count}
        </span>
      </p>
    </>
  );
}
