export type LineEvent = { kind: 'line'; text: string } | { kind: 'close' };

const MAX_LINE_LENGTH = 200;
const [CTRL_C, CTRL_D, CTRL_U] = ['\x03', '\x04', '\x15'];
/** Ctrl+Z and Ctrl+Y. */
const UNDO_AND_REDO = { '\x1a': 'undo', '\x19': 'redo' };
const BACKSPACES = ['\x7f', '\b'];
/** One key at a time; an arrow or function key arrives as a whole escape sequence. */
// eslint-disable-next-line no-control-regex
const KEY = /\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|\r\n|[^]/gu;
/** Characters that take two cells of a terminal. */
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/u;

/** The typing that a real terminal does for a program, which a pseudoterminal leaves to us. */
export class LineEditor {
  #typed: string[] = [];

  /** `shortcuts` are the keys that type a whole line. */
  constructor(
    private readonly write: (text: string) => void,
    private readonly shortcuts: Partial<Record<string, string>> = UNDO_AND_REDO,
  ) {}

  /** A generator, so that each pasted line is answered before the next is echoed. */
  *feed(data: string): Generator<LineEvent> {
    for (const [key] of data.matchAll(KEY)) {
      const shortcut = this.shortcuts[key];
      if (shortcut) {
        this.clear();
        yield* this.feed(`${shortcut}\r`);
      } else if (/^[\r\n]/.test(key)) {
        const text = this.#typed.join('');
        this.#typed = [];
        this.write('\n');
        yield { kind: 'line', text };
      } else if (key === CTRL_C || (key === CTRL_D && this.#typed.length === 0)) {
        yield { kind: 'close' };
        return;
      } else if (key === CTRL_U) {
        this.clear();
      } else if (BACKSPACES.includes(key)) {
        this.#eraseOne();
      } else if (!/^[\p{C}\p{M}]/u.test(key) && this.#typed.length < MAX_LINE_LENGTH) {
        this.#typed.push(key);
        this.write(key);
      }
    }
  }

  clear(): void {
    while (this.#typed.length > 0) this.#eraseOne();
  }

  #eraseOne(): void {
    const key = this.#typed.pop();
    if (key !== undefined) this.write('\b \b'.repeat(WIDE.test(key) ? 2 : 1));
  }
}
