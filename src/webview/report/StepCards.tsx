// The student's cards below the debugger, and our own buttons that drive it.

import type { JSX } from 'preact';
import type { StepView } from '../../check/stepping/stepView';
import type { ReportPage, StepRequest } from '../../protocol';
import { Words } from '../CardFace';
import { Button } from '../controls';
import { KEYS_WITHOUT_A_GAME } from '../focus';
import { askChecker } from '../host';
import { useKeys } from '../keys';
import { WalkButtons } from '../Stepper';
import { CardPicture } from './CardPicture';

const go = (to: StepRequest['to']): void => askChecker({ type: 'step', to });

export function StepCards({ step }: { step: StepView | undefined }): JSX.Element | null {
  useKeys({ ...KEYS_WITHOUT_A_GAME, Escape: () => go('stop') });
  if (!step) return null;
  const {
    text,
    pictures: [own, ...piles],
    expected,
  } = step;
  return (
    <main class="my-program step-cards">
      <h1 class="unseen">My cards</h1>
      <div class="stepper">
        <DebuggerButtons step={step} />
        <p role="status">
          <Words>{text}</Words>
        </p>
      </div>
      <div class="reading" tabIndex={0} role="group" aria-label="The cards at this step">
        <div class="pictures">
          {own && <CardPicture picture={own} />}
          {expected && <CardPicture picture={expected} side="expected" />}
          {piles.map((pile, index) => (
            <CardPicture key={index} picture={pile} />
          ))}
        </div>
      </div>
    </main>
  );
}

/** The way into the debugger, which turns into its buttons while it is open. */
export function StepThrough({ stepping }: Pick<ReportPage, 'stepping'>): JSX.Element {
  return (
    <div class="stepper">
      {stepping === undefined && (
        <Button icon="debug" onPress={() => askChecker({ type: 'stepThrough' })}>
          Step Through My Code
        </Button>
      )}
      {stepping === 'recording' && (
        <Button icon="debug" onPress={() => go('stop')}>
          Recording the move… Cancel
        </Button>
      )}
      {typeof stepping === 'object' && <DebuggerButtons step={stepping} />}
    </div>
  );
}

function DebuggerButtons({ step: { canGoBack, canGoOn } }: { step: StepView }): JSX.Element {
  return (
    <span class="walk">
      <WalkButtons canGoBack={canGoBack} canGoOn={canGoOn} onGo={go} />
      <Button onPress={() => go('stop')}>Stop Stepping</Button>
    </span>
  );
}
