import type { ComponentChildren, JSX } from 'preact';
import type { Snapshot } from '../protocol';
import { toggleAid } from './host';
import { Page, PageButtons, type PageContent } from './Page';

interface Props {
  snapshot: Snapshot;
  /** The goal, or the way to play. */
  goal: ComponentChildren;
  progress: ComponentChildren;
  actions: ComponentChildren;
  pages: readonly PageContent[];
  /** Switches, which come before the names of the pages. */
  switches?: ComponentChildren;
  /** The cards and the status line. */
  children: ComponentChildren;
}

/** What every table has, from the top: goal and progress, the play, its actions, and the aids. */
export function Frame(props: Props): JSX.Element {
  const { snapshot, goal, progress, actions, pages, switches, children } = props;
  const open = pages.find(({ name }) => name === snapshot.page?.name);
  return (
    <>
      <div class={open ? 'stage with-page' : 'stage'}>
        <div class="felt">
          <div class="head">
            {goal}
            {snapshot.seed !== undefined && (
              <span class="seed" title={snapshot.seed}>
                Seed “<bdi>{snapshot.seed}</bdi>”
              </span>
            )}
            {progress}
          </div>
          <p class="keys-off" aria-hidden="true">
            Keys are off until you click here.
          </p>
          <div class="play">{children}</div>
          <div class="actions">{actions}</div>
        </div>
        {open && <Page key={open.name} {...open} />}
      </div>
      <nav class="aid-bar" aria-label="Aids">
        {switches}
        <PageButtons pages={pages} open={open?.name} onToggle={toggleAid} />
      </nav>
    </>
  );
}
