// What the helper inside a program tells us. An event is one line in the program's own output:
// MARK, then a query string such as "kind=crash&what=IndexError&at=mot.py:12".

import type { Frame } from '../../check/read/crash';

const MARK = '\x1emot?';

/** Goes the other way, before a line of input. The helper takes it off, and the tracer begins. */
export const TRACE_MARK = '\x1e';

export type EventKind =
  /** The helper is in place. */
  | 'start'
  /**
   * It blocks on input. Sent on both streams, so that each is known to be complete. It has
   * `threads` if other threads of the program may still be at work.
   */
  | 'read'
  /** It is at work, `at` these places. Sent five times a second. */
  | 'busy'
  /** An exception that nothing caught: `what`, and `at`. */
  | 'crash'
  /** It waits at a dialog. */
  | 'window'
  /** Its own code has ended, but a window keeps the process alive. Sent on both streams. */
  | 'ended'
  /** Its main is declared in a way that this Java would not start. */
  | 'bad-main'
  /** It asked for System.console(). */
  | 'console'
  /** One answer of the Card probe. */
  | 'card'
  /** A tracer has come to a line. Sent on both streams, and on standard output with the `stop`. */
  | 'step'
  /** A tracer has gone wrong, and gives up. */
  | 'untraceable';

export type HelperEvent = URLSearchParams;

/** Innermost first. */
export function framesOf(event: HelperEvent, field = 'at'): Frame[] {
  return event.getAll(field).map((place) => {
    const colon = place.lastIndexOf(':');
    return { file: place.slice(0, colon), line: Number(place.slice(colon + 1)) };
  });
}

/** What one stream carried: text or an event. */
export type Piece = string | HelperEvent;

/** Takes the events out of one stream, however it is cut into chunks. */
export class EventSplitter {
  #held = '';

  /** `onPiece` learns in which order text and events came. */
  constructor(private readonly onPiece?: (piece: Piece) => void) {}

  split(chunk: string): { text: string; events: HelperEvent[] } {
    let rest = this.#held + chunk;
    let text = '';
    const events: HelperEvent[] = [];
    for (;;) {
      const start = rest.indexOf(MARK);
      const end = start < 0 ? -1 : rest.indexOf('\n', start);
      if (end < 0) {
        const last = rest.lastIndexOf(MARK.charAt(0));
        const partial = last >= 0 && MARK.startsWith(rest.slice(last)) ? last : rest.length;
        const kept = start < 0 ? partial : start;
        this.#held = rest.slice(kept);
        this.onPiece?.(rest.slice(0, kept));
        return { text: text + rest.slice(0, kept), events };
      }
      text += rest.slice(0, start);
      const event = new URLSearchParams(rest.slice(start + MARK.length, end).trimEnd());
      events.push(event);
      this.onPiece?.(rest.slice(0, start));
      this.onPiece?.(event);
      rest = rest.slice(end + 1);
    }
  }
}
