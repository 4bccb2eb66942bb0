// Seeded damage to good input, for the fuzzers.

export const RUNS = Number(process.env.MOT_RUNS ?? 200);
const SCRAPS = [
  ...' \n\r\t\0:;,.-?()[]"/*0189rbé\ud800\u202e',
  'red ',
  '99999999999',
  '\x1b[',
  '\x1b]',
  'null',
  'then',
  'WINNER\n',
  'LOSER\n',
  '0: ',
  'row? ',
  'Welcome\n',
];

export function mangle(text, random) {
  for (let edits = 1 + random(4); edits > 0; edits--) {
    const from = random(text.length + 1);
    const to = from + random(random(2) ? 4 : 80);
    const piece = random(2) ? text.slice(from, to) : SCRAPS[random(SCRAPS.length)];
    // A long run of one piece is what makes a careless pattern take for ever.
    const times = random(40) === 0 ? Math.floor(60_000 / (piece.length + 1)) : random(3);
    text = text.slice(0, from) + piece.repeat(times) + text.slice(to);
  }
  return text;
}

/** Changes one value somewhere in the JSON, since mangled text would rarely still be JSON. */
export function mangleJson(text, random) {
  const odd = [null, -1, 1.5, 2 ** 53, '', [], {}, true, undefined, 'magician', 7];
  const save = JSON.parse(text, (_key, value) => {
    if (random(25) > 0) return value;
    return typeof value === 'string' && random(2) ? mangle(value, random) : odd[random(odd.length)];
  });
  return JSON.stringify(save ?? null);
}

/** What a refusal has to look like. */
export const SENTENCE = /^\P{Cc}{10,400}$/u;
