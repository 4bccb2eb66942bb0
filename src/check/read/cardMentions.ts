import { COLORS, type Face } from '../../core/face';
import { remembered } from './text';
import { COLOR_WORD } from './vocabulary';

/** A card as a program printed it. Its number may be one that no real card has. */
export interface Mention {
  readonly face: Face;
  /** The text since the card before it, or since the start of its line. */
  readonly lead: string;
  /** The rest of the line. */
  readonly trail: string;
}

const SPELLINGS = [
  // "red 4", "Red-4", "color: red, number: 4", "('red', 4)", "r4"
  String.raw`(?<![a-z])(?:${COLOR_WORD}(?:\W{1,3}(?:and )?(?:its |the )?(?:number|value|num)(?: is)?)?[ ,:=_(#'"|│┃║[-]{0,5}?|(?<![\d@])([rbgy])[ -]??)(-?\d{1,3})(?!\d)`,
  // "4 red", "4 of red", "4r"
  String.raw`(?<![a-z\d@])(\d{1,2})(?:(?: of | |-|, '?)?${COLOR_WORD}s?|([rbgy])(?!\d))(?![a-z])`,
].map((pattern) => new RegExp(`${pattern}(?!\\.[a-z]{3}\\b)`, 'gi'));

/**
 * The cards on one line, in the spelling that finds most: "0 red 4" is red 4, not "0 red".
 * A file's name, such as red4.gif, is no card.
 */
export const mentionsIn = remembered((line): readonly Mention[] => {
  const [colorFirst = [], numberFirst = []] = SPELLINGS.map((spelling) => {
    let end = 0;
    return Array.from(line.matchAll(spelling)).flatMap((match) => {
      const parts = match.slice(1).filter(Boolean);
      const name = parts.find((part) => !/\d/.test(part))?.toLowerCase() ?? '';
      const color = COLORS.find((candidate) => candidate.startsWith(name));
      const number = Math.abs(Number(parts.find((part) => /\d/.test(part))));
      const lead = line.slice(end, match.index);
      end = match.index + match[0].length;
      return color ? [{ face: { color, number }, lead, trail: line.slice(end) }] : [];
    });
  });
  return numberFirst.length > colorFirst.length ? numberFirst : colorFirst;
});
