// A game as a short text that survives chat and mail. docs/formats.md describes it.

import { GAME_IDS, GAME_NAMES, type Deal, type Game } from '../game';
import { History } from '../history';
import { failure, success, type Result } from '../result';
import { MAX_INPUT_LENGTH, TOO_LONG } from '../text';
import { fromBase32, toBase32 } from './base32';

const CODE_VERSION = 1;
const ANY_TAG = GAME_IDS.map((id) => GAME_NAMES[id].codeTag).join('|');
const TAGGED = new RegExp(String.raw`^[^a-z\d]*(${ANY_TAG})\d(-|[a-z\d]{20})`, 'i');
const TAGGED_IN_SENTENCE = new RegExp(String.raw`(${ANY_TAG})${CODE_VERSION}-[A-Z\d]{5}`);
/** Each try reads all the rest of the text, and no message has more false starts. */
const MOST_TAGS_TRIED = 5;
/** Base 32 never uses this letter, so it can end the deal. */
const END_OF_DEAL = 'U';
const CHECK_LENGTH = 7;
const CRC_START = ~0;
/** Even the shortest code gets four groups, so that `looksLikeCode` knows it without its tag. */
const MIN_DEAL_BYTES = 8;
const MISTYPED = 'This game code is mistyped or incomplete. Copy it again, from start to end.';

export function writeGameCode<State>(history: History<State>): Result<string> {
  const tag = `${GAME_NAMES[history.game.id].codeTag}${CODE_VERSION}`;
  const body = writeDeal(history.deal) + END_OF_DEAL + history.line.map(writeMove).join('');
  const groups = (body + checkOf(tag + body)).match(/.{1,5}/g) ?? [];
  const code = [tag, ...groups].join('-');
  return code.length > MAX_INPUT_LENGTH
    ? failure('This game is too long for a game code, which holds up to 64 kB.')
    : success(code);
}

export function readGameCode<State>(game: Game<State>, input: string): Result<History<State>> {
  if (input.length > MAX_INPUT_LENGTH) return failure(TOO_LONG);
  const [, tag, version, body = ''] = /^([A-Z]{3})(\d)(.*)$/.exec(checkedPartOf(input) ?? '') ?? [];
  const owner = GAME_IDS.find((id) => GAME_NAMES[id].codeTag === tag);
  if (!owner) return failure(MISTYPED);
  if (owner !== game.id) {
    return failure(
      `This code is for ${GAME_NAMES[owner].title}: use its own New Game With… command.`,
    );
  }
  if (Number(version) !== CODE_VERSION) {
    return failure('This game code comes from a newer version of the extension.');
  }
  const split = body.indexOf(END_OF_DEAL);
  const deal = split < 0 ? undefined : readDeal(body.slice(0, split));
  return deal ? History.of(game, deal, readMoves(body.slice(split + 1))) : failure(MISTYPED);
}

/** One slip leaves either the tag or the groups intact, so it is never taken for a seed. */
export function looksLikeCode(input: string): boolean {
  const text = input.replace(/\p{Cf}/gu, '').replace(/\p{Pd}/gu, '-');
  // Spaces count here, or "0 - red 4 1 - red 5" would fall into groups of five.
  const hasGroups = /([a-z\d]{5}-){3}[a-z\d]{5}/i.test(text) && /\d/.test(text);
  const hasTag = TAGGED.test(text.replace(/[\s>]/g, '')) || TAGGED_IN_SENTENCE.test(text);
  return hasTag || hasGroups || checkedPartOf(input) !== undefined;
}

/** Finds a code among other words: it starts at a tag, and ends where its check fits. */
function checkedPartOf(input: string): string | undefined {
  // Only letters and digits count, so spaces, line breaks, dashes and quoting do no harm.
  const text = input.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();
  const tags = [...text.matchAll(new RegExp(String.raw`(${ANY_TAG})\d`, 'g'))];
  for (const { index: start } of tags.slice(0, MOST_TAGS_TRIED)) {
    let checked: string | undefined;
    let crc = CRC_START;
    for (let end = start + 1; end <= text.length - CHECK_LENGTH; end++) {
      crc = crcWith(crc, text.charAt(end - 1));
      // Two bits decide a check's last character, which rules out most places cheaply.
      if (text[end + CHECK_LENGTH - 1] !== '08GR'[~crc & 3]) continue;
      if (text.startsWith(writeCheck(crc), end)) checked = text.slice(start, end);
    }
    if (checked) return checked;
  }
  return undefined;
}

function writeDeal({ variant, cards, draws, seed }: Deal): string {
  // The seed goes last because it may hold the separator. Spaces around a seed do not count.
  const text = [variant, cards, draws, seed.trim()].join('|').padEnd(MIN_DEAL_BYTES);
  return toBase32(new TextEncoder().encode(text));
}

function readDeal(text: string): Deal | undefined {
  const [variant, cards, draws, ...seed] = new TextDecoder().decode(fromBase32(text)).split('|');
  if (variant === undefined || cards === undefined || draws === undefined) return undefined;
  return { variant, cards, draws, seed: seed.join('|').trim() };
}

/** A digit stands for itself. Any other move follows a letter for its length: A is 0, B is 1… */
function writeMove(move: string): string {
  return /^\d$/.test(move) ? move : ((move.length + 10).toString(36) + move).toUpperCase();
}

function readMoves(text: string): string[] {
  const moves: string[] = [];
  for (let at = 0; at < text.length;) {
    const first = text.charAt(at++);
    const length = parseInt(first, 36) - 10;
    if (length >= 0) moves.push(text.slice(at, (at += length)).toLowerCase());
    else moves.push(first);
  }
  return moves;
}

/** CRC-32, which is certain to notice one wrong character or two swapped neighbours. */
function checkOf(text: string): string {
  return writeCheck(Array.from(text).reduce(crcWith, CRC_START));
}

function crcWith(before: number, character: string): number {
  let crc = before ^ character.charCodeAt(0);
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
}

function writeCheck(crc: number): string {
  return toBase32(Uint8Array.from([24, 16, 8, 0], (shift) => ~crc >>> shift));
}
