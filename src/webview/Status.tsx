import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../core/game';
import type { Advice } from '../core/presenter';
import type { Snapshot } from '../protocol';
import { Words } from './CardFace';
import { Icon } from './controls';
import { outbox } from './host';
import { useKeys } from './keys';

let speak: ((text: string) => void) | undefined;

/** Tells a screen reader of a change elsewhere on the page, through the one live region. */
export function announce(text: string): void {
  speak?.(text);
}

/** For a live region: what `announce` has said since the event `at`, and how often it has spoken. */
export function useAside(at: string): { aside: string | undefined; count: number } {
  const [said, setSaid] = useState({ at: '', text: '', count: 0 });
  speak = (text) => setSaid(({ count }) => ({ at, text, count: count + 1 }));
  return { aside: said.at === at ? said.text : undefined, count: said.count };
}

/** Waits its turn, so that it tells of the table after the moves typed before it. */
function readOutTable(): void {
  outbox.add(({ readOut }) => {
    announce(readOut);
    return undefined;
  });
}

export type Tone = Outcome | 'question' | 'puzzled';

const ICONS: Partial<Record<Tone, string>> = {
  won: 'sparkle',
  lost: 'circle-slash',
  question: 'warning',
  puzzled: 'question',
};

interface Props {
  snapshot: Snapshot;
  tone: Tone | undefined;
  /** The table's own question, in place of what the host says. */
  instead?: Advice | undefined;
}

/** The table's one live region. T makes it read out the whole table until the next event. */
export function Status({ snapshot, tone, instead }: Props): JSX.Element {
  const { status, refused } = snapshot;
  const { spoken, notice, title, text } = instead
    ? { spoken: '', notice: '', title: '', ...instead }
    : status;
  const at = `${status.serial} ${title}`;
  const { aside, count } = useAside(at);
  useKeys({ t: readOutTable });

  const icon = tone && ICONS[tone];
  // A new key makes new nodes, which screen readers announce even if the words are the same.
  return (
    <p role="status" class={`status ${tone ?? ''}`}>
      <span key={`${at} ${count}`} class="unseen">
        {aside ?? spoken}{' '}
      </span>
      <span key={at} aria-hidden={aside !== undefined}>
        {notice && (
          <span class={refused === undefined ? 'notice' : 'notice refused'}>
            {refused !== undefined && <Icon name="error" />}
            <Words>{notice}</Words>{' '}
          </span>
        )}
        {title && (
          <strong>
            {icon && <Icon name={icon} />}
            <Words>{title}</Words>{' '}
          </strong>
        )}
        <span class="text">
          <Words>{text}</Words>
        </span>
      </span>
      {tone === 'won' && <span class="streak"> {status.streak}</span>}
    </p>
  );
}
