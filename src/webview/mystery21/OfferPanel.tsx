import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { askWindow } from '../host';

/** In pixels, gaps included. Narrower than this, a numeral is hard to read. */
const READABLE_COLUMN = 28;

export function OfferPanel({ columns }: { columns: number }): JSX.Element | null {
  const [width, setWidth] = useState(innerWidth);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(innerWidth);
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  if (document.body.dataset.location !== 'sideBar' || width >= columns * READABLE_COLUMN) {
    return null;
  }
  return (
    <p class="caption offer">
      <button class="link" onClick={() => askWindow({ type: 'moveToPanel', game: 'mystery21' })}>
        Make the cards larger
      </button>
    </p>
  );
}
