import * as v from 'valibot';
import type { Recording, Stop } from '../../check/explain/trace/recording';
import { plainText } from '../../check/read/text';
import type { Listener } from '../process/child';

/** Unlike time, these bounds are the same on a busy machine. */
const MAX_STOPS = 3000;
const MAX_PRINTED_LENGTH = 5000;

const ValueSchema = v.nullable(
  v.union([
    v.string(),
    v.number(),
    v.object({ id: v.string(), text: v.exactOptional(v.string()) }),
  ]),
);
const HolderSchema = v.object({
  type: v.exactOptional(v.string()),
  items: v.exactOptional(v.array(ValueSchema)),
  fields: v.exactOptional(v.record(v.string(), ValueSchema)),
  chars: v.exactOptional(v.array(v.string())),
  size: v.exactOptional(v.number()),
  isScope: v.exactOptional(v.boolean()),
  isFixed: v.exactOptional(v.boolean()),
});
/** The program writes to the same stream as its tracer, and may break into a stop. */
const StopSchema: v.GenericSchema<string, Stop> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    stack: v.array(
      v.object({
        file: v.string(),
        line: v.number(),
        scope: v.string(),
        outer: v.exactOptional(v.string()),
      }),
    ),
    changed: v.record(v.string(), HolderSchema),
    written: v.exactOptional(v.array(v.string())),
  }),
);

/** Collects a tracer's stops, and what the program printed after each. */
export class Recorder {
  readonly #stops: string[] = [];
  readonly #printed = { out: [] as string[], err: [] as string[] };
  readonly #full = new AbortController();
  #printedLength = 0;
  #hasGivenUp = false;

  /** Fires once the move has proved too long to record. */
  readonly full = this.#full.signal;

  constructor(private readonly maxStops = MAX_STOPS) {}

  readonly listener: Listener = (stream, piece) => {
    if (this.full.aborted) return;
    const printed = this.#printed[stream];
    if (typeof piece === 'string') {
      const text = piece.slice(0, MAX_PRINTED_LENGTH);
      if (printed.length > 0) printed.push(`${printed.pop() ?? ''}${text}`);
      this.#printedLength += text.length;
    } else if (piece.get('kind') === 'step') {
      printed.push('');
      if (stream === 'out') this.#stops.push(piece.get('stop') ?? '');
    } else if (piece.get('kind') === 'untraceable') {
      this.#hasGivenUp = true;
    } else if (piece.get('kind') === 'crash') {
      // The stack trace that follows is not the line's own output.
      this.#printed.err.push('');
    }
    if (this.#stops.length >= this.maxStops || this.#printedLength >= MAX_PRINTED_LENGTH) {
      this.#full.abort();
    }
  };

  /** Empty if the tracer gave up, or a stop is damaged. `clean` is applied to all that was printed. */
  recording(clean: (text: string) => string): Recording {
    const { out, err } = this.#printed;
    const stops = v.safeParse(v.array(StopSchema), this.#stops, { abortEarly: true });
    return (stops.success && !this.#hasGivenUp ? stops.output : []).map((stop, index) => ({
      ...stop,
      printed: clean(plainText((out[index] ?? '') + (err[index] ?? ''))),
    }));
  }
}
