import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE = 45_000;

/** Waits for `check` to return something truthy. An error counts as "not yet" until time is up. */
export async function until<Value>(
  what: string,
  check: () => Value | false | undefined | PromiseLike<Value | false | undefined>,
): Promise<Value> {
  const deadline = Date.now() + PATIENCE;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await pause(25);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
