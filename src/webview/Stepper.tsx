import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './controls';
import { useKeys } from './keys';
import { announce } from './Status';

interface Props {
  /** What each step says. */
  texts: readonly string[];
  at: number;
  onStep: (step: number) => void;
  /** Further buttons. */
  children?: ComponentChildren;
}

export const STEP_KEYS = [', or .', 'Step back or forwards in an explanation'] as const;

/** Buttons and keys that walk through an explanation, and the words of its current step. */
export function Stepper({ texts, at, onStep, children }: Props): JSX.Element {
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
      class="button icon"
      aria-label={name}
      title={name}
      aria-disabled={!canGo(step)}
      onClick={() => go(step)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <div class="tools">
        {button('First step', 'debug-restart', 0)}
        {button('Previous step', 'arrow-left', at - 1)}
        {button('Next step', 'arrow-right', at + 1)}
        <span class="caption">
          Step {at + 1} of {texts.length}
        </span>
        {children}
      </div>
      <p class="step-text">{texts[at]}</p>
    </>
  );
}
