/** A value, or a sentence for the user that says why there is none. */
export type Result<Value> = { ok: true; value: Value } | Failure;

export interface Failure {
  ok: false;
  error: string;
}

export function success<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function failure(error: string): Failure {
  return { ok: false, error };
}

/** For results that only a bug could make fail. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
