// An aid that needs room: beside the table in a wide view, and in its place in a narrow one.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Page as PageName } from '../core/presenter';
import type { Snapshot } from '../protocol';
import { Icon } from './controls';
import { closePage, notes } from './host';

export interface PageContent {
  readonly name: PageName;
  readonly title: string;
  /** Reached from elsewhere than the bar of aids. */
  readonly unlisted?: boolean;
  readonly content: ComponentChildren;
}

export function Page({ name, title, content }: PageContent): JSX.Element {
  return (
    <section class={`page ${name}`} aria-labelledby="page-title">
      <header>
        <button
          class="close"
          aria-label="Back to the table"
          title="Back to the table"
          onClick={closePage}
        >
          <Icon name="close" />
          <span class="back-label">Table</span>
        </button>
        <h2 id="page-title">{title}</h2>
      </header>
      {content}
    </section>
  );
}

/** For a page that is read rather than stepped through, and so may scroll. */
export function Reading({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="reading" tabIndex={0} data-home>
      {children}
    </div>
  );
}

/** A place in the open page. It outlasts the view being hidden, but not a change of `scope`. */
export function usePlace(
  name: string,
  { gameKey, page }: Snapshot,
  { initial = 0, scope = '' } = {},
): [number, (place: number) => void] {
  const [, redraw] = useState({});
  const prefix = `${gameKey} ${page?.opening ?? ''} ${scope}:`;
  const note = notes.get(name);
  const keep = (place: number): void => {
    notes.set(name, `${prefix}${place}`);
    redraw({});
  };
  return [note?.startsWith(prefix) ? Number(note.slice(prefix.length)) : initial, keep];
}

/** Closes the page if it is in the table's place, which the style sheet decides. */
export function uncoverTable(): void {
  if (!document.querySelector('.felt')?.checkVisibility({ visibilityProperty: true })) closePage();
}

/** A covered table comes back when it has news, except that the array shows a move by itself. */
export function uncoverForNews(before: Snapshot | undefined, now: Snapshot): void {
  const { page, status, aids, gameKey } = now;
  if (!page || before?.gameKey !== gameKey || before.page?.opening !== page.opening) return;
  const showsNews = page.name === 'array' && !aids.includes('hint');
  if (before.status.serial !== status.serial && !showsNews) uncoverTable();
}
