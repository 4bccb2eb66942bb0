/** What a wrong number or text in a solution may have been meant to be. */
export interface Constants {
  readonly numbers: readonly number[];
  /** What a count or an input may be at most. */
  readonly most: number;
  /** Those of one list may stand in for each other. */
  readonly texts: readonly (readonly string[])[];
}
