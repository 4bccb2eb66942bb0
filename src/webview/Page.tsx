// An aid that needs room: beside the table in a wide view, and in its place in a narrow one.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Page as PageName } from '../core/presenter';
import type { Snapshot } from '../protocol';
import { Icon } from './controls';
import { closePage, notes } from './host';

export interface PageContent<Name = PageName> {
  readonly name: Name;
  readonly title: string;
  /** Reached from elsewhere than the bar of aids. */
  readonly unlisted?: boolean;
  readonly content: ComponentChildren;
}

interface Props extends PageContent<string> {
  /** What the page covers. */
  readonly over?: string;
  readonly onClose?: () => void;
}

export function Page(props: Props): JSX.Element {
  const { name, title, content, over = 'Table', onClose = closePage } = props;
  const back = `Back to the ${over.toLowerCase()}`;
  return (
    <section class={`page ${name}`} aria-labelledby="page-title">
      <header>
        <button class="close" aria-label={back} title={back} onClick={onClose}>
          <Icon name="close" />
          <span class="back-label">{over}</span>
        </button>
        <h2 id="page-title">{title}</h2>
      </header>
      {content}
    </section>
  );
}

interface ButtonsProps<Name> {
  readonly pages: readonly PageContent<Name>[];
  readonly open: Name | undefined;
  readonly onToggle: (name: Name) => void;
}

/** The names of the pages, for the bar along the bottom. */
export function PageButtons<Name extends string>(props: ButtonsProps<Name>): JSX.Element {
  const { pages, open, onToggle } = props;
  return (
    <>
      {pages
        .filter(({ unlisted }) => !unlisted)
        .map(({ name, title }) => (
          <button key={name} aria-expanded={name === open} onClick={() => onToggle(name)}>
            {title}
          </button>
        ))}
    </>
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
  const [note, keep] = useNote(name, `${gameKey} ${page?.opening ?? ''} ${scope}`);
  return [Number(note ?? initial), (place) => keep(String(place))];
}

/** State that outlasts the view being hidden, and is forgotten when `scope` changes. */
export function useNote(name: string, scope: string): [string | undefined, (note: string) => void] {
  const [, redraw] = useState({});
  const prefix = `${scope}:`;
  const note = notes.get(name);
  const keep = (text: string): void => {
    notes.set(name, prefix + text);
    redraw({});
  };
  return [note?.startsWith(prefix) ? note.slice(prefix.length) : undefined, keep];
}

/** Whether a page is in the table's place, which the style sheet decides. */
export function isTableCovered(): boolean {
  return !document.querySelector('.felt')?.checkVisibility({ visibilityProperty: true });
}

/** The array has the cards on it, so Mot can be played even where that page covers the table. */
export function showsMoves(page: PageName): boolean {
  return page === 'array';
}

export function uncoverTable(): void {
  if (isTableCovered()) closePage();
}

/** A covered table comes back when it has news that the page does not show. */
export function uncoverForNews(before: Snapshot | undefined, now: Snapshot): void {
  const { page, status, aids, gameKey } = now;
  if (!page || before?.gameKey !== gameKey || before.page?.opening !== page.opening) return;
  const showsNews = showsMoves(page.name) && !aids.includes('hint');
  if (before.status.serial !== status.serial && !showsNews) uncoverTable();
}
