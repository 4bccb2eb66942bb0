import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Snapshot } from '../protocol';
import { useKeys } from './keys';

/** The table's one live region. T makes it read out the whole table until the next event. */
export function Status({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { text, serial } = snapshot.status;
  const [reading, setReading] = useState({ at: -1, presses: 0 });
  useKeys({ t: () => setReading(({ presses }) => ({ at: serial, presses: presses + 1 })) });

  // A new key makes a new node, which screen readers announce even if the words are the same.
  return (
    <p role="status" class={snapshot.refused === undefined ? 'status' : 'status refused'}>
      <span key={`${serial} ${reading.presses}`}>
        {reading.at === serial ? snapshot.readOut : text}
      </span>
    </p>
  );
}
