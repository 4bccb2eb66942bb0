import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Snapshot } from '../protocol';
import { useKeys } from './keys';

let speak: ((text: string) => void) | undefined;

/** Tells a screen reader of a change elsewhere on the page, through the one live region. */
export function announce(text: string): void {
  speak?.(text);
}

/** The table's one live region. T makes it read out the whole table until the next event. */
export function Status({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { text, serial } = snapshot.status;
  const [aside, setAside] = useState({ at: -1, text: '', visible: false, count: 0 });
  const say = (words: string, visible = false): void =>
    setAside(({ count }) => ({ at: serial, text: words, visible, count: count + 1 }));
  speak = say;
  useKeys({ t: () => say(snapshot.readOut, true) });

  const current = aside.at === serial ? aside : { text, visible: true };
  // A new key makes a new node, which screen readers announce even if the words are the same.
  return (
    <p role="status" class={snapshot.refused === undefined ? 'status' : 'status refused'}>
      <span key={`${serial} ${aside.count}`} class={current.visible ? undefined : 'unseen'}>
        {current.text}
      </span>
      {!current.visible && <span aria-hidden="true">{text}</span>}
    </p>
  );
}
