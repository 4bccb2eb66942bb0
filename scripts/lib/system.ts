import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { messageOf } from '../../src/core/result';
import { findTools } from '../../src/run/process/findTool';

/** npm runs every script from the project's root. */
export const ROOT = resolve('.');

/** Downloads live outside the project, so that clones share them. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'mot-games');

/** A remote window's terminal has stand-ins for editors, which only pass requests to that window. */
export function findEditorProgram(names: readonly string[]): string | undefined {
  return findTools(names).find((path) => !path.includes('remote-cli'));
}

export function run(command: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) {
    throw error ?? new Error(`${basename(command)} ended with an error; see above.`);
  }
}

/** Ends a failed script with its message rather than a stack trace. */
export function main(script: () => Promise<void>): void {
  script().catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
}
