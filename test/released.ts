// What each release stored and printed. These fixtures are never edited: see docs/formats.md.

import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { fixture } from './samples';

const RELEASES = readdirSync('test/fixtures/released');

/** The releases that wrote this file or folder. */
export const releasesWith = (name) =>
  RELEASES.filter((release) => existsSync(`test/fixtures/released/${release}/${name}`));

export const released = (release, name) => JSON.parse(fixture(`released/${release}/${name}.json`));

/** The listings and grids in console text, without the sentences, which are free to change. */
export const cardsListed = (text) =>
  text
    .split('\n')
    .filter((line) => /^(\d: \w+ \d|( *[rbgy]\d+)+) *$/.test(line))
    .map((line) => line.trim().replace(/ +/g, ' '))
    .join(' / ');

/** Every field of `then` is still there, with the same type. Lists go by their first item. */
function assertSameFields(now, then, path) {
  assert.equal(now?.constructor, then.constructor, path);
  if (typeof then !== 'object') return;
  const keys = Array.isArray(then) ? Object.keys(then).slice(0, 1) : Object.keys(then);
  for (const key of keys) assertSameFields(now[key], then[key], `${path}.${key}`);
}

/** A later checker may reword a report and deal other games, but a script must still read it. */
export function assertReportKept(now, { checks, ...summary }) {
  assertSameFields(now, { ...summary, notes: [] }, 'report');
  assert.deepEqual([now.game, now.verdict], [summary.game, summary.verdict]);
  for (const then of checks) {
    const check = now.checks.find(({ id }) => id === then.id);
    assert.ok(check, `the check ${then.id} is gone`);
    assert.match(check.status, /^(passed|failed|not-reached)$/);
    if (then.status === 'failed') assert.equal(check.status, 'failed', then.id);
    // A check that can now be judged no longer says why it could not.
    const { id, title, rule, message } = then;
    assertSameFields(
      check,
      then.cause === 'blocked' && check.cause !== 'blocked' ? { id, title, rule, message } : then,
      id,
    );
  }
}
