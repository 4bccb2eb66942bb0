// The words that only this game's readers know.

/** What a row of a grid may hold besides punctuation. */
export const GRID_WORD = /red|blue|green|yellow|row|of/gi;
export const SUIT =
  /[♠-♧]|\b(hearts|spades|clubs|diamonds)\b|(\b(10|[2-9AJQK])[HSCD]\b\W+){3}|(\b[HSCD](1[0-3]|[1-9AJQK])\b\W+){3}/i;
export const REVEAL = /\b(card|it) (is|was)\b|\byou (were thinking|thought|chose|picked)\b/i;
export const ASKS_FOR_ROW =
  /\b(which|what|enter|choose|pick|select|type|tell|give|input)\b.{0,200}\b(row|1\W.{0,20}3)\b|\brow\b.{0,200}(\?|\b1\W{1,3}(2\W{1,3})?(or |to )?3\W*\d?$)|^row\W*(\(|#|\d\W|:\s*\d?$)/i;
export const ASKS_FOR_COLUMN = /\b(columns?|piles?|stacks?)\b/i;
export const ROWS_FROM_ZERO = /\b0\W+(1\W+)?((or|to|and) )?2\b/i;
export const ROWS_BY_LETTER = /\b(a)\W+(b)\W+(?:or )?(c)\b/i;
export const ROWS_BY_WORD = /\b(top)\W+(middle)\W+(?:or )?(bottom)\b/i;
export const TRICK_BEGINS = /welcome|think of|remember|deck/i;
export const NO_CARD = /\b(null|None|undefined)\b/;
