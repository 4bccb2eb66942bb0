/** Returns a function that starts jobs in the order given, with at most `limit` running at once. */
export function limitedTo(limit: number): <Value>(job: () => Promise<Value>) => Promise<Value> {
  const waiting: (() => void)[] = [];
  let started = 0;
  return async (job) => {
    if (started < limit) started++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else started--;
    }
  };
}
