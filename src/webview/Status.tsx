import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Snapshot } from '../protocol';
import { outbox } from './host';
import { useKeys } from './keys';

let speak: ((text: string, visible?: boolean) => void) | undefined;

/** Tells a screen reader of a change elsewhere on the page, through the one live region. */
export function announce(text: string): void {
  speak?.(text);
}

/** Waits its turn, so that it tells of the table after the moves typed before it. */
function readOutTable(): void {
  outbox.add(({ readOut }) => {
    speak?.(readOut, true);
    return undefined;
  });
}

/** The table's one live region. T makes it read out the whole table until the next event. */
export function Status({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { text, serial } = snapshot.status;
  const [aside, setAside] = useState({ at: -1, text: '', visible: false, count: 0 });
  speak = (words, visible = false) =>
    setAside(({ count }) => ({ at: serial, text: words, visible, count: count + 1 }));
  useKeys({ t: readOutTable });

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
