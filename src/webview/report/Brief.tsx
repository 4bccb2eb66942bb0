// The project's brief: the stage that the work has got to, and a page with all of it.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BriefPart, BriefView } from '../../check/report/brief';
import { Reading, type PageContent } from '../Page';
import { WithCode } from './WithCode';

export function briefPage(brief: BriefView | undefined): PageContent<string>[] {
  return brief ? [{ name: 'brief', title: 'Brief', content: <WholeBrief {...brief} /> }] : [];
}

export function currentPartOf(brief: BriefView | undefined): BriefPart | undefined {
  return brief?.parts[brief.current ?? -1];
}

export function Part({ title, blocks }: BriefPart): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <Blocks blocks={blocks} />
    </>
  );
}

export function Blocks({ blocks }: Pick<BriefPart, 'blocks'>): JSX.Element {
  return (
    <>
      {blocks.map(({ kind, text }) =>
        kind === 'sample' ? (
          <pre>{text}</pre>
        ) : (
          <p class={kind}>
            <WithCode text={text} />
          </p>
        ),
      )}
    </>
  );
}

/** It opens at the current stage, unless that is the first and so follows the rules. */
function WholeBrief({ parts, current }: BriefView): JSX.Element {
  const isUnderWay = current !== parts.findIndex(({ stage }) => stage !== undefined);
  useLayoutEffect(() => {
    const heading = document.querySelectorAll<HTMLElement>('.page.brief h3')[current ?? -1];
    if (isUnderWay) heading?.closest('.reading')?.scrollTo(0, heading.offsetTop);
  }, []);
  return (
    <Reading>
      {parts.map((part) => (
        <Part {...part} />
      ))}
    </Reading>
  );
}
