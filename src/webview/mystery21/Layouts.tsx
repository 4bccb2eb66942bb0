import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Layout } from '../../games/mystery21/grid';
import type { LayoutView } from '../../games/mystery21/layouts';
import { singleClick } from '../controls';
import { ask } from '../host';
import { announce } from '../Status';
import { FunnelPicture } from './FunnelPicture';

interface Props {
  layouts: readonly LayoutView[];
  /** The one to show first. */
  opening: Layout;
}

export function Layouts({ layouts, opening }: Props): JSX.Element | null {
  const [wanted, setWanted] = useState(opening);
  const controls = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.hasFocus()) controls.current?.querySelector('select')?.focus();
  }, []);

  // More rows leave room for fewer columns.
  const nearest = ({ rows, columns }: Layout): LayoutView | undefined =>
    layouts.findLast((layout) => layout.rows === rows && layout.columns <= columns);
  const layout = nearest(wanted);
  if (!layout) return null;
  const { rows, columns, funnel, variant } = layout;

  const choice = (title: string, side: keyof Layout, among: readonly Layout[]): JSX.Element => (
    <label>
      {title}{' '}
      <select
        value={layout[side]}
        onChange={({ currentTarget }) => {
          const next = { rows, columns, [side]: Number(currentTarget.value) };
          setWanted(next);
          announce(nearest(next)?.funnel.summary ?? '');
        }}
      >
        {[...new Set(among.map((other) => other[side]))].map((count) => (
          <option key={count} value={count}>
            {count}
          </option>
        ))}
      </select>
    </label>
  );

  return (
    <>
      <div class="tools" ref={controls}>
        {choice('Rows', 'rows', layouts)}
        {choice(
          'Columns',
          'columns',
          layouts.filter((other) => other.rows === rows),
        )}
      </div>
      <p class="step-text">{funnel.summary}</p>
      <FunnelPicture funnel={funnel} />
      {funnel.settles && (
        <div class="tools">
          <button class="button" onClick={singleClick(() => ask({ kind: 'variant', variant }))}>
            Play {rows} × {columns}
          </button>
        </div>
      )}
    </>
  );
}
