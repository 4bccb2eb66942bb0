// Every word that the readers know. A new way of saying something is added here, with a fixture.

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
export const NEGATION = /\b(no|not|never|cannot|almost|nearly|if|unless)\b|n['’]?t\b/i;
export const GAME_OVER = /\bgame (is )?over\b/i;
/** A whole line that says nothing about who won. */
export const FAREWELL =
  /^\W*(((thanks|thank you)( for playing( mot)?)?|(good ?)?bye|game over|press (enter|any key) to \w+( the game)?)\W*)+$/i;

// Cards and their listings

export const COLOR_WORD = '(red|blue|green|yellow)';
export const DISCARD_PILE = /discard|\btop\b|\bpile\b/i;
export const POSITION_LABEL =
  /(\d{1,2})\W{0,6}(?:(?:discard|top|pile|colou?r|card|is)\W{1,4}){0,3}$/i;
export const NUMBERED_ROW =
  /^\W{0,3}(?:(?:card|position|slot)\W{1,2})?(\d{1,2}) ?[:.)\]=-]+ ?(.*)$/i;
export const EMPTY_CELL = /^\W*(null|none|nil|undefined|empty|blank|no card)?\W*$/i;
/** What a row of a grid may hold besides punctuation. */
export const GRID_WORD = /red|blue|green|yellow|row|of/gi;
export const SUIT =
  /[♠-♧]|\b(hearts|spades|clubs|diamonds)\b|(\b(10|[2-9AJQK])[HSCD]\b\W+){3}|(\b[HSCD](1[0-3]|[1-9AJQK])\b\W+){3}/i;
/** What Java prints for an object that has no toString. */
export const BARE_OBJECT = /\b([A-Z]\w*)@[\da-f]{4,8}/;
export const REVEAL = /\b(card|it) (is|was)\b|\byou (were thinking|thought|chose|picked)\b/i;

// Questions

export const ASKS_FOR_MOVE =
  /\b(0|zero|move|position|card|pick|play|draw|discard|choice|choose|index|invalid|again)\b/i;
export const ASKS_FOR_ROW =
  /\b(which|what|enter|choose|pick|select|type|tell|give|input)\b.{0,200}\b(row|1\W.{0,20}3)\b|\brow\b.{0,200}(\?|\b1\W{1,3}(2\W{1,3})?(or |to )?3\W*\d?$)|^row\W*(\(|#|\d\W|:\s*\d?$)/i;
export const ASKS_FOR_COLUMN = /\b(columns?|piles?|stacks?)\b/i;
export const ROWS_FROM_ZERO = /\b0\W+(1\W+)?((or|to|and) )?2\b/i;
export const ROWS_BY_LETTER = /\b(a)\W+(b)\W+(?:or )?(c)\b/i;
export const ROWS_BY_WORD = /\b(top)\W+(middle)\W+(?:or )?(bottom)\b/i;
export const MENU_ITEM = /^\W{0,3}([1-9]|[a-z])\W{1,4}[a-z]{3}/i;
export const LETTER_OPTION = /[(['"][a-z][)\]'"]|\b[b-hj-z] (to|for|=) |['"][a-z]+['"] (to|for)\b/i;
export const PLAY_AGAIN = /\b(play|go) again\b|\b(another|new) (game|go)\b|\breplay\b/i;
export const YES_OR_NO = /\by(es)? ?(\/|or) ?no?\b/i;
export const PAUSE =
  /\b(press|hit|push|tap) \W?(the )?\W?(enter|return|any key)|\benter\W? (to (continue|start|begin)|when)/i;
/** "Type the row and press enter" asks for a move, though it mentions the key. */
export const MOVE_BEFORE_ENTER =
  /\b(type|enter|input|pick|choose)\b.{0,80}\b(row|number|position)\b.{0,80}\b(press|hit)|\b1\W.{0,20}\b[38]\b|\b0\b/i;
export const READY_WORD =
  /\b(?:type|enter|press) \W?(y|yes|ok|go|ready|1)\W? (?:when|if|once|to (?:start|begin|continue))\b/i;
export const ANYTHING = /\b(type|enter) (any|some)(thing| letter| key| char)/i;
export const NAME =
  /\b(your|player|first) name\b.{0,80}[?:>]$|\b(enter|type) your name\b|^name ?[?:>]$/i;
export const OFFERS_HELP = /instructions|rules|help/i;
export const ASKS_IF_READY =
  /ready|sure|start|continue|play\b(?! a card)|picked|chosen|got (a|one)/i;
export const LIKE_A_PROMPT =
  /\?|[:>]$|\b(which|enter|type|pick a|choose a|select a|choice|your move)\b/i;

// Saved output

export const WELCOME = /\bwelcome\b/i;
export const TRICK_BEGINS = /welcome|think of|remember|deck/i;
/** Only an IDE's line shows that a program ended by itself, rather than being stopped. */
export const FINISHED = /^Process finished with exit code 0$/;
export const LISTING_STARTS = /^\W*(\d|discard|top|card|pos|red|blue|green|yellow)/i;
export const MOVE_PROMPT = /pick|choose|enter|which|select|move|play|position|choice|draw|^>/i;

// What an exception says about the machine

export const NO_DISPLAY =
  /HeadlessException|AWTError|awt_xawt|X11 (DISPLAY|window server)|no display name|open display|connect to display|video device/i;
export const NO_MODULE =
  /ModuleNotFoundError|No module named|Cannot find (module|package)|NoClassDefFoundError|JavaFX runtime/;
export const NO_FILE =
  /FileNotFound|NoSuchFile|ENOENT|No such file|read input file|input == null|"(location|url)" is null|(find|load|open|read) (the )?(file|image|picture)|(file|image|picture) not found|\.(gif|png|jpe?g|wav)\b/i;
export const NO_TERMINAL = /termios|curses|ioctl|setRawMode|\/dev\/tty|not a (tty|terminal)/i;
export const TOO_DEEP = /StackOverflowError|RecursionError|Maximum call stack/;
export const BAD_INDEX =
  /IndexOutOfBounds|NullPointer|IndexError|'NoneType'|properties of (undefined|null)|SIGSEGV/;
export const ODD_INPUT = /InputMismatch|NumberFormat|ValueError: invalid literal/;
