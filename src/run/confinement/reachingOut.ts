// Tells when confinement, and not a mistake, may be why a program went wrong.

import { existsSync } from 'node:fs';
import type { Finding } from '../../check/judge/finding';
import { DENIED } from '../../check/read/vocabulary';
import { LIMIT } from '../findings';

const NETWORK_OR_PARENT = /["'`](https?:\/\/|\.\.[/"'`])|\b(socket|Socket|gethostbyname)\b/;
const TOP_FOLDER = /(?<=["'`])\/[\w.-]+(?=\/)/g;

/** `code` has no comments. A path of the student's own computer would be missing unconfined too. */
export function namesTheOutside(code = ''): boolean {
  return NETWORK_OR_PARENT.test(code) || (code.match(TOP_FOLDER) ?? []).some(existsSync);
}

/** For a confined program that has ended with `error`, in which `limit` has been read. */
export function denialIn(
  error: string,
  limit: Finding | undefined,
  code?: string,
): Finding | undefined {
  if (limit && limit.id !== 'noFile') return undefined;
  // What is hidden seems to be missing, and C crashes without a word on a file that it could not open.
  const isUnclear = limit !== undefined || error.includes('SIGSEGV');
  return DENIED.test(error) || (isUnclear && namesTheOutside(code))
    ? LIMIT.reachedOut(error)
    : undefined;
}
