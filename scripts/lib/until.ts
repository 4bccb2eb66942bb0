import { setTimeout as pause } from 'node:timers/promises';

export const PATIENCE = 45_000;

/** Waits for `check` to return something truthy. An error counts as "not yet" until time is up. */
export async function until<Value>(
  what: string,
  check: () => Value | false | undefined | PromiseLike<Value | false | undefined>,
): Promise<Value> {
  const deadline = Date.now() + PATIENCE;
  let cause: unknown;
  // Asking ever less often leaves the processor to what is being waited for.
  for (let delay = 15; Date.now() < deadline; delay = Math.min(delay * 1.5, 250)) {
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await pause(delay);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
