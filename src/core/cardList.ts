import { COLORS, shortName, type Face } from './face';
import { failure, success, type Result } from './result';
import { MAX_INPUT_LENGTH, quoted, TOO_LONG } from './text';

const CARD = String.raw`(red|blue|green|yellow|[rbgy])[ \t_-]{0,8}(\d+)`;
const NEXT_CARD = new RegExp(String.raw`${CARD}(?![.]?\d)`, 'iy');
const CARD_AMONG_WORDS = new RegExp(String.raw`\b${CARD}\b`, 'i');

/** What people put between cards: punctuation, "and", "0:" labels, and a Java array's nulls. */
const NEXT_FILLER = /\[\d{1,2}\]\s*[:=]?|\d{1,2}\s*[:.)]|[\s,;.|/"'“”‘’`[\](){}]+|and\b|null\b/iy;

/** A pasted listing often starts with its heading, such as "Your current cards:". */
const HEADING = /^[^\d:]*[a-z]:/i;

/** Reads cards as people type or paste them: "red 4, blue 5", "r4 b5", or a numbered listing. */
export function readCards(input: string, highestNumber: number): Result<Face[]> {
  if (input.length > MAX_INPUT_LENGTH) return failure(TOO_LONG);
  const text = tidy(input).replace(HEADING, '');
  const faces: Face[] = [];
  let at = 0;
  while (at < text.length) {
    const filler = matchAt(NEXT_FILLER, text, at);
    if (filler) {
      at += filler[0].length;
      continue;
    }
    const [written, colorText = '', digits = ''] = matchAt(NEXT_CARD, text, at) ?? [];
    const color = COLORS.find((name) => name.startsWith(colorText.toLowerCase()));
    if (!written || !color) return failure(unreadable(text.slice(at)));
    const number = Number(digits);
    if (number < 1 || number > highestNumber) {
      return failure(`${quoted(written)} is not a card: numbers go from 1 to ${highestNumber}.`);
    }
    faces.push({ color, number });
    at += written.length;
  }
  return success(faces);
}

/** Whether the text was meant as cards, even if some are misspelt. */
export function mentionsCards(input: string): boolean {
  const read = readCards(input, Infinity);
  return read.ok ? read.value.length > 0 : CARD_AMONG_WORDS.test(tidy(input));
}

/** The compact form kept in saves and codes; `readCards` reads it back. */
export function writeCards(faces: readonly Face[]): string {
  return faces.map(shortName).join('');
}

/** Evens out what word processors and chat add: odd spaces, wide digits, invisible marks. */
function tidy(input: string): string {
  return input.normalize('NFKC').replace(/\p{Cf}/gu, '');
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function unreadable(rest: string): string {
  const card = /^[^\s,;]+(?: +-?\d[^\s,;:]*(?![\d:]))?/.exec(rest)?.[0] ?? rest;
  return `Cannot read ${quoted(card)} as a card. Write red, blue, green or yellow and a number, as in "red 4" or "r4".`;
}
