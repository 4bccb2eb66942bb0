import type { JSX } from 'preact';
import type { StageResult } from '../../check/report/report';
import { Icon } from '../controls';

type StageStatus = StageResult['status'];

const LOOKS: Record<StageStatus, { readonly words: string; readonly icon: string }> = {
  done: { words: 'done', icon: 'check' },
  wrong: { words: 'wrong', icon: 'close' },
  'not-written': { words: 'not written yet', icon: 'circle' },
  open: { words: 'not reached', icon: 'dash' },
};

/** An icon for the eye and words for a screen reader, so that colour is never the only cue. */
export function StatusMark({ status }: { status: StageStatus }): JSX.Element {
  const { words, icon } = LOOKS[status];
  return (
    <span class={`status-mark ${status}`} role="img" aria-label={words} title={words}>
      <Icon name={icon} />
    </span>
  );
}

export function StageBar({ stages }: { stages: readonly StageResult[] }): JSX.Element {
  return (
    <ol class="stage-bar" aria-label="Stages">
      {stages.map(({ id, title, status }) => (
        <li key={id} class={status}>
          <StatusMark status={status} />
          {title}
        </li>
      ))}
    </ol>
  );
}
