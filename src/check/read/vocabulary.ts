// The words that the readers of both games know. A new way of saying something is added here, with a fixture.

export const NEGATION = /\b(no|not|never|cannot|almost|nearly|if|unless)\b|n['’]?t\b/i;
/** A whole line that says nothing about who won. */
export const FAREWELL =
  /^\W*(((thanks|thank you)( for playing( mot)?)?|(good ?)?bye|game over|press (enter|any key) to \w+( the game)?)\W*)+$/i;

// Cards and their listings

export const COLOR_WORD = '(red|blue|green|yellow)';
/** What Java prints for an object that has no toString. */
export const BARE_OBJECT = /\b([A-Z]\w*)@[\da-f]{4,8}/;

// Questions

export const MENU_ITEM = /^\W{0,3}([1-9]|[a-z])\W{1,4}[a-z]{3}/i;
export const LETTER_OPTION = /[(['"][a-z][)\]'"]|\b[b-hj-z] (to|for|=) |['"][a-z]+['"] (to|for)\b/i;
export const PLAY_AGAIN = /\b(play|go) again\b|\b(another|new) (game|go)\b|\breplay\b/i;
export const YES_OR_NO = /\b(y(?:es)?) ?(?:\/|or) ?(no?)\b/i;
export const PAUSE =
  /\b(press|hit|push|tap) \W?(the )?\W?(enter|return|any key)|\benter\W? (to (continue|start|begin)|when)/i;
/** "Type the row and press enter" asks for a move, though it mentions the key. */
export const MOVE_BEFORE_ENTER =
  /\b(type|enter|input|pick|choose)\b.{0,80}\b(row|number|position)\b.{0,80}\b(press|hit)|\b1\W.{0,20}\b[38]\b|\b0\b/i;
export const READY_WORD =
  /\b(?:type|enter|press) \W?(y|yes|ok|go|ready|1)\W? (?:when|if|once|to (?:start|begin|continue))\b/i;
export const ANYTHING = /\b(type|enter) (any|some)(thing| letter| key| char)/i;
export const NAME =
  /\b(your|player|first) name\b.{0,80}[?:>]$|\b(enter|type) your name\b|^name ?[?:> ]+$/i;
export const OFFERS_HELP = /instructions|rules|help/i;
export const OFFERS_ASIDE =
  /\b(instructions|rules|help|quit|exit|leave|load|resume|saved?|debug|cheat)\b/i;
export const ASKS_IF_READY =
  /ready|sure|start|continue|play\b(?! a card)|picked|chosen|got (a|one)/i;
export const LIKE_A_PROMPT =
  /\?|[:>]$|\b(which|enter|type|pick a|choose a|select a|choice|your move)\b/i;

// What an exception says about the machine

export const NO_DISPLAY =
  /HeadlessException|AWTError|awt_xawt|X11 (DISPLAY|window server)|no display name|open display|connect to display|video device/i;
export const NO_MODULE =
  /ModuleNotFoundError|No module named|Cannot find (module|package)|NoClassDefFoundError|JavaFX runtime/;
/** That is the student's mistake, and no lack of the machine's. */
export const MISSPELT_MODULE =
  /No module named '(Random|randon|randm|radom|ramdom|randome?s?|rand)'/;
export const NO_COMMAND =
  /Cannot run program "([^"]+)"|spawn(?:Sync)? (\S+) ENOENT|directory: '(cls|clear|cmd|pause)'/;
export const NO_FILE =
  /FileNotFound|NoSuchFile|ENOENT|No such file|read input file|input == null|"(location|url)" is null|(find|load|open|read) (the )?(file|image|picture)|(file|image|picture) not found|\.(gif|png|jpe?g|wav)\b/i;
export const NO_TERMINAL = /termios|curses|ioctl|setRawMode|\/dev\/tty|not a (tty|terminal)/i;
/** What a confined program is told. */
export const DENIED =
  /Read-only file system|Permission denied|not permitted|AccessDenied|Network is unreachable|Connection refused|UnknownHost|gaierror|fetch failed|(unable to open|readonly) database|name resolution|\bE(ROFS|ACCES|PERM|NETUNREACH|CONNREFUSED|AI_AGAIN|NOTFOUND)\b/;
export const NO_MEMORY = /OutOfMemoryError|MemoryError|heap out of memory|bad_alloc/;
export const FILE_TOO_LARGE = /File too large|EFBIG|SIGXFSZ/;
export const BAD_SYNTAX = /^(Syntax|Indentation|Tab)Error\b(?!.*JSON)/;
export const TOO_DEEP = /StackOverflowError|RecursionError|Maximum call stack/;
export const BAD_INDEX =
  /IndexOutOfBounds|NullPointer|IndexError|'NoneType'|properties of (undefined|null)|SIGSEGV/;
export const ODD_INPUT = /InputMismatch|NumberFormat|ValueError: invalid literal/;
