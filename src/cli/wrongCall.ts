import type { Command } from 'commander';
import type { Result } from '../core/result';

export const WRONG_CALL_EXIT = 2;

/** The value, or else the end of the command, with the error on standard error. */
export function orWrongCall<Value>(command: Command, result: Result<Value>): Value {
  return result.ok ? result.value : command.error(`error: ${result.error}`);
}
