import type { ComponentChildren, JSX } from 'preact';
import type { Aid } from '../core/presenter';
import { ask, toggleAid } from './host';

/** Drops the second click of a double click, which would hit whatever had just moved there. */
export function singleClick(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) action();
  };
}

export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

interface ButtonProps {
  onPress: () => void;
  icon?: string;
  /** The one obvious next step: it is drawn strongest, and focus rests on it. */
  primary?: boolean;
  children: ComponentChildren;
}

export function Button({ onPress, icon, primary, children }: ButtonProps): JSX.Element {
  return (
    <button
      class={primary ? 'button primary' : 'button'}
      data-stop
      data-home={primary || undefined}
      onClick={singleClick(onPress)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface SwitchProps {
  on: boolean;
  onToggle: () => void;
  children: ComponentChildren;
}

export function Switch({ on, onToggle, children }: SwitchProps): JSX.Element {
  return (
    <button class="switch" role="switch" aria-checked={on} onClick={onToggle}>
      {children}
    </button>
  );
}

export function PlayAgain(): JSX.Element {
  return (
    <Button primary icon="refresh" onPress={() => ask({ kind: 'playAgain' })}>
      Play Again
    </Button>
  );
}

interface FoldProps {
  aid: Aid;
  title: string;
  openAids: readonly Aid[];
  children: ComponentChildren;
}

/** An aid under the table, folded until asked for. */
export function Fold({ aid, title, openAids, children }: FoldProps): JSX.Element {
  const open = openAids.includes(aid);
  return (
    <section class="fold" aria-labelledby={`fold-${aid}`}>
      <h2>
        <button id={`fold-${aid}`} aria-expanded={open} onClick={() => toggleAid(aid)}>
          <Icon name={open ? 'chevron-down' : 'chevron-right'} />
          {title}
        </button>
      </h2>
      {open && <div class="fold-body">{children}</div>}
    </section>
  );
}
