// What saves and record entries have in common. docs/formats.md describes both.

import * as v from 'valibot';
import { failure, success, type Result } from '../result';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** An id also names a file, so it is kept to harmless characters. */
export const Id = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,64}$/));

export const StoredDeal = v.object({
  seed: v.string(),
  cards: v.string(),
  draws: v.string(),
  variant: v.string(),
});

/** Checks the version first, because a newer format is not a damaged one. */
export function readStored<Schema extends v.GenericSchema>(
  schema: Schema,
  newestVersion: number,
  stored: unknown,
): Result<v.InferOutput<Schema>> {
  if (v.is(v.object({ version: Count }), stored) && stored.version > newestVersion) {
    return failure(`comes from a newer version of the extension (format ${stored.version})`);
  }
  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  if (parsed.success) return success(parsed.output);
  const field = v.getDotPath(parsed.issues[0]);
  return damaged(field ? `"${field}" is missing or wrong` : 'it is not in the expected form');
}

export function damaged(cause: string): Result<never> {
  return failure(`is damaged (${cause})`);
}
