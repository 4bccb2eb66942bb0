// Turns what programs print, and what people save, into plain lines.

import { printable } from '../../core/text';

/** No line of cards is this long, and the cut keeps every pattern quick. */
const MAX_LINE_LENGTH = 1000;

// eslint-disable-next-line no-control-regex
const ESCAPE_CODE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[@-Z\\-_c])/g;

/** Reads UTF-8 or UTF-16, with or without a byte order mark, and otherwise Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const start = bytes.subarray(0, 400);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const isUtf16 = (mark: boolean, parity: number): boolean =>
    mark || zerosAt(parity) > start.length / 4;
  if (isUtf16(first === 0xff && second === 0xfe, 1)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if (isUtf16(first === 0xfe && second === 0xff, 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function withoutEscapes(output: string): string {
  return output.replace(ESCAPE_CODE, '');
}

/** Leaves only printable text and "\n", so the result is also safe to show anywhere. */
export function plainText(output: string): string {
  return withoutEscapes(output)
    .replace(/\r+\n|[\r\f\u2028\u2029]/g, '\n')
    .replace(/[\t\p{Zs}]/gu, ' ')
    .replace(/[^\n\P{Cc}]|\p{Cf}/gu, '');
}

/** The lines that hold something, without the spaces around them. */
export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.slice(0, MAX_LINE_LENGTH).trim().replace(/ +/g, ' '))
    .filter((line) => line !== '');
}

export function lastLine(text: string): string {
  return linesOf(text.trimEnd().slice(-MAX_LINE_LENGTH)).at(-1) ?? '';
}

/** The same for two lines that differ only in their numbers and colours. */
export function shapeOf(line: string): string {
  return line.toLowerCase().replace(/\d+|\b(red|blue|green|yellow)\b/g, '#');
}

export function quotedLine(line: string): string {
  return `"${printable(line, 120)}"`;
}
