import type { JSX } from 'preact';
import type { Layout } from '../../games/mystery21/grid';
import type { MysteryView } from '../../games/mystery21/presenter';
import type { Snapshot } from '../../protocol';
import { ask } from '../host';
import { usePlace } from '../Page';
import { announce } from '../Status';
import { FunnelPicture } from './FunnelPicture';

export function Layouts({ snapshot }: { snapshot: Snapshot<MysteryView> }): JSX.Element | null {
  const { layouts = [], table } = snapshot.view;
  // More rows leave room for fewer columns.
  const nearest = ({ rows, columns }: Layout): number =>
    layouts.findLastIndex((layout) => layout.rows === rows && layout.columns <= columns);
  const initial = nearest({ rows: table.grid.length, columns: table.grid[0]?.length ?? 1 });
  const [at, setAt] = usePlace('layout', snapshot, { initial });
  const layout = layouts[at];
  if (!layout) return null;
  const { rows, columns, funnel, variant } = layout;

  const choice = (title: string, side: keyof Layout, among: readonly Layout[]): JSX.Element => (
    <label>
      {title}{' '}
      <select
        value={layout[side]}
        data-home={side === 'rows' || undefined}
        onChange={({ currentTarget }) => {
          const next = nearest({ rows, columns, [side]: Number(currentTarget.value) });
          setAt(next);
          announce(layouts[next]?.funnel.summary ?? '');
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
    <div class="step">
      <p class="step-text">{funnel.summary}</p>
      <div class="picture">
        <FunnelPicture funnel={funnel} />
      </div>
      <div class="tools">
        {choice('Rows', 'rows', layouts)}
        {choice(
          'Columns',
          'columns',
          layouts.filter((other) => other.rows === rows),
        )}
        <button
          class="button"
          disabled={!funnel.settles}
          onClick={() => ask({ kind: 'playVariant', variant })}
        >
          Play {rows} × {columns}
        </button>
      </div>
    </div>
  );
}
