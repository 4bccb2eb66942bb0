// The solver's result as bytes: 32-bit pairs of key and chance, little-endian, sorted by key.

export const ODDS_FILE = 'mot-odds.bin';

const ENTRY_BYTES = 8;
const CERTAIN = 2 ** 32 - 1;

export function writeOddsTable(entries: ReadonlyMap<number, { chance: number }>): Uint8Array {
  const view = new DataView(new ArrayBuffer(entries.size * ENTRY_BYTES));
  [...entries]
    .sort(([a], [b]) => a - b)
    .forEach(([key, { chance }], index) => {
      view.setUint32(index * ENTRY_BYTES, key, true);
      view.setUint32(index * ENTRY_BYTES + 4, Math.round(chance * CERTAIN), true);
    });
  return new Uint8Array(view.buffer);
}

/** Searches the bytes where they lie, so loading the table costs no more than reading it. */
export function readOddsTable(bytes: Uint8Array): (key: number) => number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return (key) => {
    let [low, high] = [0, Math.floor(bytes.byteLength / ENTRY_BYTES)];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = view.getUint32(middle * ENTRY_BYTES, true);
      if (found === key) return view.getUint32(middle * ENTRY_BYTES + 4, true) / CERTAIN;
      if (found < key) low = middle + 1;
      else high = middle;
    }
    throw new Error(`${ODDS_FILE} is damaged. Install Mot & Mystery 21 again.`);
  };
}
