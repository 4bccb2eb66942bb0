import type { JSX } from 'preact';
import type { MotView } from '../../games/mot/presenter';
import type { Snapshot } from '../../protocol';
import { CardFace, nameOf } from '../CardFace';
import { usePlace } from '../Page';
import { Stepper } from '../Stepper';

/** Each input starts again at its first step. */
export function ArrayView({ snapshot }: { snapshot: Snapshot<MotView> }): JSX.Element | null {
  const { view, revision, refused = '' } = snapshot;
  const [at, setAt] = usePlace('array', snapshot, { scope: `${revision} ${refused}` });
  const step = view.array?.[at];
  if (!view.array || !step) return null;

  return (
    <Stepper texts={view.array.map(({ text }) => text)} at={at} onStep={setAt}>
      <div class="fit array-fit">
        <div class="cells" role="list" aria-label="The array">
          {step.cells.map((face, cell) => {
            const marks = [step.read.includes(cell) && 'read', step.written === cell && 'set'];
            const used = marks.filter((mark) => mark !== false);
            const name = [`Position ${cell}: ${face ? nameOf(face) : 'null'}`, ...used].join(', ');
            return (
              <div key={cell} role="listitem" aria-label={name} class={`box ${used.join(' ')}`}>
                <span class="caption">{cell}</span>
                <span class={face ? 'slot' : 'slot empty'}>
                  {face ? <CardFace face={face} /> : 'null'}
                </span>
                <span class="mark">{used.at(-1)}</span>
              </div>
            );
          })}
          <div role="listitem" class={step.written === 'count' ? 'box count set' : 'box count'}>
            <span class="caption">count</span>
            <span class="slot">{step.count}</span>
            <span class="mark">{step.written === 'count' && 'set'}</span>
          </div>
        </div>
      </div>
    </Stepper>
  );
}
