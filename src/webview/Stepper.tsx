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

export const STEP_KEYS = [', or .', 'Step back or forwards in an explanation'] as const;

/** One step of an explanation: its words, its picture, and the buttons and keys that walk on. */
export function Stepper({ texts, at, onStep, extra, children }: Props): JSX.Element {
  const canGo = (step: number): boolean => step !== at && step >= 0 && step < texts.length;
  const go = (step: number): void => {
    if (!canGo(step)) return;
    onStep(step);
    announce(`Step ${step + 1} of ${texts.length}. ${texts[step] ?? ''}`);
  };
  useKeys({ ',': () => go(at - 1), '.': () => go(at + 1) });

  // A button at the end of its range stays focusable, so that focus does not jump away.
  const button = (name: string, icon: string, step: number): JSX.Element => (
    <button
      class="button bare"
      aria-label={`${name} step`}
      title={`${name} step`}
      aria-disabled={!canGo(step)}
      data-stop
      data-home={name === 'Next' || undefined}
      onClick={() => go(step)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="step">
      <p class="step-text">
        <Words>{texts[at] ?? ''}</Words>
      </p>
      <div class="picture">{children}</div>
      <div class="stepper">
        <span class="walk">
          {button('First', 'first', 0)}
          {button('Previous', 'arrow-left', at - 1)}
          <span class="caption">
            Step {at + 1} of {texts.length}
          </span>
          {button('Next', 'arrow-right', at + 1)}
          {button('Last', 'last', texts.length - 1)}
        </span>
        {extra}
      </div>
    </div>
  );
}
