import { plainText } from '../../check/read/text';
import type { Recording, Stop } from '../../check/trace/recording';
import type { Listener } from '../child';

/** Collects a tracer's stops, and what the program printed after each. */
export class Recorder {
  readonly #stops: string[] = [];
  readonly #printed = { out: [] as string[], err: [] as string[] };
  #isWhole = true;

  readonly listener: Listener = (stream, piece) => {
    const printed = this.#printed[stream];
    if (typeof piece === 'string') {
      if (printed.length > 0) printed.push(`${printed.pop() ?? ''}${piece}`);
    } else if (piece.get('kind') === 'step') {
      printed.push('');
      if (stream === 'out') this.#stops.push(piece.get('stop') ?? '');
    } else if (piece.get('kind') === 'untraceable') {
      this.#isWhole = false;
    } else if (piece.get('kind') === 'crash') {
      // The stack trace that follows is not the line's own output.
      this.#printed.err.push('');
    }
  };

  /** Empty if the tracer gave up. `clean` is applied to all that was printed. */
  recording(clean: (text: string) => string): Recording {
    const { out, err } = this.#printed;
    return (this.#isWhole ? this.#stops : []).map((stop, index) => ({
      ...(JSON.parse(stop) as Stop),
      printed: clean(plainText((out[index] ?? '') + (err[index] ?? ''))),
    }));
  }
}
