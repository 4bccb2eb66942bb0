import type { ComponentChildren, JSX } from 'preact';
import { Words } from './CardFace';
import { Icon } from './controls';
import { useKeys } from './keys';
import { announce } from './Status';

interface Props {
  /** What each step says. */
  texts: readonly string[];
  at: number;
  onStep: (step: number) => void;
  /** A further control. */
  extra?: ComponentChildren;
  /** The picture of the current step. */
  children: ComponentChildren;
}

export const STEP_KEYS = [', or .', 'Step backwards or forwards in an explanation'] as const;

/** One step of an explanation: its words, its picture, and the buttons and keys that walk on. */
export function Stepper({ texts, at, onStep, extra, children }: Props): JSX.Element {
  const canGo = (step: number): boolean => step !== at && step >= 0 && step < texts.length;
  const go = (step: number): void => {
    if (!canGo(step)) return;
    onStep(step);
    announce(`Step ${step + 1} of ${texts.length}. ${texts[step] ?? ''}`);
  };
  const steps = { first: 0, previous: at - 1, next: at + 1, last: texts.length - 1 };
  return (
    <div class="step">
      <p class="step-text">
        <Words>{texts[at] ?? ''}</Words>
      </p>
      <div class="picture">{children}</div>
      <div class="stepper">
        <WalkButtons
          canGoBack={at > 0}
          canGoOn={at < texts.length - 1}
          onGo={(to) => go(steps[to])}
        >
          <span class="caption">
            Step {at + 1} of {texts.length}
          </span>
        </WalkButtons>
        {extra}
      </div>
    </div>
  );
}

type WalkStep = 'first' | 'previous' | 'next' | 'last';

interface WalkProps {
  canGoBack: boolean;
  canGoOn: boolean;
  onGo: (to: WalkStep) => void;
  /** Stands between the two directions. */
  children?: ComponentChildren;
}

/** The four buttons that walk through steps, and their keys. */
export function WalkButtons({ canGoBack, canGoOn, onGo, children }: WalkProps): JSX.Element {
  useKeys({ ',': () => onGo('previous'), '.': () => onGo('next') });
  // A button at the end of its range stays focusable, so that focus does not jump away.
  const button = (to: WalkStep, name: string, icon: string, canGo: boolean): JSX.Element => (
    <button
      class="button bare"
      aria-label={name}
      title={name}
      aria-disabled={!canGo}
      data-stop
      data-home={to === 'next' || undefined}
      onClick={() => canGo && onGo(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <span class="walk">
      {button('first', 'First step', 'first', canGoBack)}
      {button('previous', 'Previous step', 'arrow-left', canGoBack)}
      {children}
      {button('next', 'Next step', 'arrow-right', canGoOn)}
      {button('last', 'Last step', 'last', canGoOn)}
    </span>
  );
}
