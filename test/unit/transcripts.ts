// Shared by the tests of Check a Transcript.

import assert from 'node:assert/strict';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { checkTranscript } from '../../src/check/transcript/checkTranscript';
import { mystery21 } from '../../src/games/mystery21/game';
import { mysteryPresenter } from '../../src/games/mystery21/presenter';
import { MYSTERY_DECK } from '../samples';
import { controllerFor, played } from './helpers';

export const report = (game, text) => checkTranscript(ASSIGNMENTS[game], text).value;
export const ids = ({ checks }, status) =>
  checks.filter((c) => c.status === status).map(({ id }) => id);
export const withoutEcho = (text) => text.replace(/([:?] )-?\d+\n/g, '$1');

export function trickLog(answers, request = MYSTERY_DECK) {
  const { controller, seen } = controllerFor(mysteryPresenter);
  controller.begin(played(mystery21, request));
  for (const input of ['', ...answers]) controller.input(input);
  return seen.log;
}

export function assertPasses(game, text) {
  const result = report(game, text);
  assert.deepEqual(
    [result.verdict, ids(result, 'failed'), result.reason],
    ['pass', [], undefined],
    text,
  );
  return result;
}

export function assertFails(game, text, check, words) {
  const result = report(game, text);
  assert.deepEqual([result.verdict, ids(result, 'failed')], ['fail', [check]], text);
  const { message, hint = '' } = result.checks.find(({ id }) => id === check);
  assert.match(`${message} ${hint}`, words);
}

export const replaceLast = (text, find, replace) => {
  const at = text.lastIndexOf(find);
  assert.ok(at >= 0, find);
  return text.slice(0, at) + replace + text.slice(at + find.length);
};
