// The words that only this game's readers know.

/** The assignment's own words. */
export const PHRASES = { won: 'WINNER', lost: 'LOSER', refused: 'INVALID POSITION' };
export type Meaning = keyof typeof PHRASES;
/** What may stand before one of those, and leave it exact. */
export const PREAMBLE = /^(GAMEOVER|RESULT|ERROR|YOUAREA|YOUARETHE)*/;
/** Other ways of saying them, which are only ever guesses. */
export const MEANINGS: Record<Meaning, RegExp> = {
  won: /\bwinner\b|\byou\W+(\w+ )?(win|won)\b|congrat|victory|^\W*win\W*$/i,
  lost: /\blo+ser\b|\byou\W+(\w+ )?(lo+se|lost)\b|defeat|better luck|^\W*lose\W*$/i,
  refused:
    /invalid|not (a )?valid|illegal|not allowed|n[o']t (match|play|move|go)|no (match|card (at|in|there))|try again|out of (range|bounds)/i,
};
export const GAME_OVER = /\bgame (is )?over\b/i;
export const DISCARD_PILE = /discard|\btop\b|\bpile\b/i;
export const POSITION_LABEL =
  /(\d{1,2})\W{0,6}(?:(?:discard|top|pile|colou?r|card|is)\W{1,4}){0,3}$/i;
export const NUMBERED_ROW =
  /^\W{0,3}(?:(?:card|position|slot)\W{1,2})?(\d{1,2}) ?[:.)\]=-]+ ?(.*)$/i;
export const EMPTY_CELL = /^\W*(null|none|nil|undefined|empty|blank|no card)?\W*$/i;
export const ASKS_FOR_MOVE =
  /\b(0|zero|move|position|card|pick|play|draw|discard|choice|choose|index|invalid|again)\b/i;
export const WELCOME = /\bwelcome\b/i;
/** Only an IDE's line shows that a program ended by itself, rather than being stopped. */
export const FINISHED = /^Process finished with exit code 0$/;
export const LISTING_STARTS = /^\W*(\d|discard|top|card|pos|red|blue|green|yellow)/i;
export const MOVE_PROMPT = /pick|choose|enter|which|select|move|play|position|choice|draw|^>/i;
/** An error that comes from an array with room for only eight cards. */
export const NO_NINTH_CELL = /length 8\b|Exception: 8$|assignment index/;
