import { readFileSync } from 'node:fs';
import { freshDeal } from '../src/core/game';
import { History } from '../src/core/history';
import { writeGameCode } from '../src/core/storage/gameCode';
import { mystery21 } from '../src/games/mystery21/game';

export const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

export const MOT_CARDS = 'red 4, blue 5, red 6, blue 4, yellow 9';
/** The assignment's sample, as New Game With… takes it. */
export const MOT_SAMPLE = `${MOT_CARDS} then green 5`;
/** Won by playing position 1 twice. */
export const MOT_EASY_WIN = 'r1 r2 r3';
/** Lost by drawing once. */
export const MOT_NEAR_LOSS = 'r1 g2 g3 g4 g5 g6 g7 g8 then g9';
/** Nine cards, of which only the last can be played. */
export const MOT_FULL = 'r1 g2 g3 g4 g5 g6 g7 g8 g1';

/** The sample's shuffled deck: answers 2, 3, 1 reveal red 9. */
export const MYSTERY_DECK =
  'r4 r5 r8 r2 b12 g6 y4 y7 r9 g2 y6 g13 y2 y11 r3 g1 b2 r10 b4 b7 g8 r11 g11 y3 r12 g4 ' +
  'b13 r7 g3 b6 y13 g7 b9 r1 g9 b3 g10 g12 y8 y1 b1 g5 y10 y5 r13 r6 b10 y9 b11 b8 b5 y12';

/** One fixed deal for each way to play Mystery 21, and its game code. */
export const variantGame = (variant) =>
  History.of(mystery21, freshDeal({ seed: 'lab', variant })).value;
export const variantCode = (variant) => writeGameCode(variantGame(variant)).value;
