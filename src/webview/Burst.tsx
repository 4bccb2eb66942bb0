import type { JSX } from 'preact';

const PIECES = Array.from({ length: 4 }, () => ['red', 'blue', 'green', 'yellow']).flat();

/** The four shapes, unseen until `burst` scatters them over a win. */
export function Burst(): JSX.Element {
  return (
    <span class="burst">
      {PIECES.map((color) => (
        <span class={color} />
      ))}
    </span>
  );
}
