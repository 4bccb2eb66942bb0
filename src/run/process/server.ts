// A process of ours that stays running, and answers each line that it is sent with a line of JSON.

import type { Child, Command } from './child';
import type { Processes } from './processes';

/** The trees of a large project. */
const MAX_ANSWER_LENGTH = 64 * 1024 * 1024;

export class NoAnswer extends Error {}

export function startServer(command: Command, processes: Processes): Child {
  return processes.start({ ...command, maxOutput: MAX_ANSWER_LENGTH });
}

/** A server that has ended, or takes longer than this, is stopped. */
export async function ask<Shape>(server: Child, request: string, seconds: number): Promise<Shape> {
  server.send(request);
  for (;;) {
    // A JVM may print a warning first.
    const answer = server.out.endsWith('\n') ? /^[[{].*/m.exec(server.out)?.[0] : undefined;
    if (answer) return JSON.parse(answer) as Shape;
    if (server.exit ?? !(await server.stirsWithin(seconds * 1000))) break;
  }
  await server.stop();
  throw new NoAnswer(server.err + (server.exit?.startError?.message ?? ''));
}

export type Fields = readonly (readonly [name: string, value: string])[];

export function queryOf(fields: Fields): string {
  return String(new URLSearchParams(fields as [string, string][]));
}
