import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { inWords, isFailure, upheld } from '../../src/check/judge/finding';
import { Controller } from '../../src/controller/controller';
import { RecordKeeper } from '../../src/controller/recordKeeper';
import { SaveSlot } from '../../src/controller/saveSlot';
import { COLORS } from '../../src/core/face';
import { freshDeal } from '../../src/core/game';
import { readGameRequest } from '../../src/core/gameRequest';
import { History } from '../../src/core/history';
import { unwrap } from '../../src/core/result';
import { ODDS_FILE } from '../../src/games/mot/coach/oddsTable';
import { mot } from '../../src/games/mot/game';
import { MotPresenter } from '../../src/games/mot/presenter';

/** Every property test is seeded, so that a failure can be repeated. */
export const holds = (...args) =>
  fc.assert(fc.property(...args), { seed: 21, numRuns: Number(process.env.MOT_RUNS ?? 200) });

export const faces = (highest, lengths = {}) =>
  fc.array(
    fc
      .tuple(fc.constantFrom(...COLORS), fc.integer({ min: 1, max: highest }))
      .map(([color, number]) => ({ color, number })),
    lengths,
  );

export function played(game, request, moves = []) {
  const { deal } = unwrap(readGameRequest(game, request)).history;
  return unwrap(History.of(game, deal, moves));
}

export const dealt = (game, deal, moves = []) => unwrap(History.of(game, freshDeal(deal), moves));

export function assertRefused(result, message) {
  assert.equal(result.ok, false);
  assert.match(result.error, message);
}

/** Runs the built command line. */
export const cli = (args, input = '') =>
  spawnSync(process.execPath, ['dist/cli.js', ...args], { input, encoding: 'utf8' });

/** Keeps values as JSON, as real storage does. */
export class MemoryStorage {
  values = new Map();
  failing = false;

  get(key) {
    return this.values.has(key) ? JSON.parse(this.values.get(key)) : undefined;
  }

  async update(key, value) {
    if (this.failing) throw new Error('the disk is full');
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, JSON.stringify(value));
  }
}

/** Like the record's folder, it holds one game for each id. */
export class MemoryRecord {
  games = [];
  failing = false;

  async add(game) {
    if (this.failing) throw new Error('the disk is full');
    const at = this.games.findIndex(({ id }) => id === game.id);
    this.games[at < 0 ? this.games.length : at] = game;
  }

  async read() {
    return { games: [...this.games], unreadable: 0 };
  }

  async reset() {
    this.games.length = 0;
  }
}

export function controllerFor(
  presenter,
  storage = new MemoryStorage(),
  record = new MemoryRecord(),
) {
  const seen = { warnings: [], games: record.games, log: '' };
  const warn = (message) => seen.warnings.push(message);
  const slot = new SaveSlot(presenter.game, storage, warn);
  const keeper = new RecordKeeper(presenter.game.id, record, storage, warn);
  const controller = new Controller(presenter, slot, keeper, warn);
  controller.onChange((printout) => (seen.log += printout ? printout.echo + printout.text : ''));
  return { controller, storage, slot, record, keeper, seen };
}

/** Lets every promise that can settle do so. */
export const settled = () => new Promise(setImmediate);

export const motPresenter = () => new MotPresenter(() => readFile(`dist/${ODDS_FILE}`));

/** Games from a seed, since one with chosen cards never counts as unaided. */
export const WINNING = { seed: 'lab 6', moves: [...'1320202021'] };
export const LOSING = { seed: 'lab 4', moves: [...'00000'] };

/** A controller with a game of Mot under way. */
export function playing(request, inputs = '') {
  const made = controllerFor(motPresenter());
  made.controller.begin(played(mot, request));
  for (const input of inputs) made.controller.input(input);
  return made;
}

/** The sentences under the cards, as one line. */
export function adviceOf(controller) {
  const { title, text } = controller.snapshot().status;
  return `${title} ${text}`.trim();
}

/** A judge's step as "passed checks / causes upheld / what follows". Every fault must say something. */
export function inShort({ passed = [], faults = [], next, doubt }) {
  for (const fault of faults) assert.match(inWords(fault).message, /\w{3}/);
  const problems = faults.map((fault) => {
    const found = upheld({ ...fault, doubt: doubt ?? fault.doubt });
    const id = found.id.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return `${isFailure(found) ? found.cause : id} ${fault.check}`;
  });
  return `${passed.join(' ')} / ${problems.join(', ')} / ${next ? 'on' : 'end'}`.trim();
}
