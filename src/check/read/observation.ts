/** What a reader made of some text. A guess may pass a check, but can never fail one. */
export interface Seen<Value> {
  readonly value: Value;
  readonly isExact: boolean;
  /** The line that it was read from, to quote. */
  readonly line: string;
}
