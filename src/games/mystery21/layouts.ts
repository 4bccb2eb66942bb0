import { range } from '../../core/lists';
import { DECK_SIZE } from './cardDeck';
import { funnelOf, type Funnel } from './funnel';
import { CLASSIC, type Layout } from './grid';

const ROW_COUNTS = [3, 5, 7];

/** Every layout that has a middle row and that one deck can fill. */
export const LAYOUTS: readonly Layout[] = ROW_COUNTS.flatMap((rows) =>
  range(Math.floor(DECK_SIZE / rows)).map((index) => ({ rows, columns: index + 1 })),
);

/** How a deal names its layout. The assignment's own needs no name. */
export function variantOf({ rows, columns }: Layout): string {
  return rows === CLASSIC.rows && columns === CLASSIC.columns ? '' : `${rows}x${columns}`;
}

export interface LayoutView extends Layout {
  readonly variant: string;
  readonly funnel: Funnel;
}

const views = new Map<Layout, LayoutView>();

export function layoutView(layout: Layout): LayoutView {
  const view = views.get(layout) ?? {
    ...layout,
    variant: variantOf(layout),
    funnel: funnelOf(layout),
  };
  views.set(layout, view);
  return view;
}
