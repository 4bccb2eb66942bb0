import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Snapshot } from '../protocol';
import { focusPrimary } from './focus';
import { ask } from './host';

/** The names are those in `icons.css`. */
export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`icon icon-${name}`} aria-hidden="true" />;
}

interface ButtonProps {
  onPress: () => void;
  icon?: string;
  /** The one obvious next step: it is drawn strongest, and focus comes to it. */
  primary?: boolean;
  /** It stays focusable, so that focus does not jump away. */
  idle?: boolean;
  /** Shows the icon alone, under this name. */
  name?: string;
  /** A key that does the same from anywhere in the editor. */
  shortcut?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { onPress, icon, primary, idle, name, shortcut, children } = props;
  useLayoutEffect(() => {
    if (primary) focusPrimary();
  }, [primary]);
  return (
    <button
      class={`button${primary ? ' primary' : ''}${name ? ' bare' : ''}`}
      aria-label={name}
      title={name ?? (shortcut && `Shortcut: ${shortcut}`)}
      aria-keyshortcuts={shortcut}
      aria-disabled={idle}
      data-stop
      data-home={primary || undefined}
      onClick={idle ? undefined : onPress}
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

const undo = (): void => ask({ kind: 'undo' });
const playAgain = (): void => ask({ kind: 'playAgain' });

interface ActionsProps {
  snapshot: Snapshot;
  /** The game's own buttons. */
  children?: ComponentChildren;
  /** In place of New Game. */
  last?: JSX.Element | undefined;
}

export function ActionsInPlay({ snapshot, children, last }: ActionsProps): JSX.Element {
  return (
    <>
      <Button icon="discard" idle={!snapshot.can.undo} onPress={undo}>
        Undo
      </Button>
      {children}
      {last ?? <Button onPress={playAgain}>New Game</Button>}
    </>
  );
}

export function ActionsAtEnd({ children }: Pick<ActionsProps, 'children'>): JSX.Element {
  return (
    <>
      <Button primary onPress={playAgain}>
        Play Again
      </Button>
      {children}
      <Button icon="discard" name="Undo" onPress={undo} />
    </>
  );
}
