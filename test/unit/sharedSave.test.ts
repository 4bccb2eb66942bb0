// Windows with no folder keep their games in one storage.

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { SaveSlot } from '../../src/controller/saveSlot';
import { range } from '../../src/core/lists';
import { readSave, writeSave } from '../../src/core/storage/save';
import { MAX_OTHER_GAMES } from '../../src/core/storage/sharedSave';
import { MAX_GAMES_KEPT, newEntry, Timeline } from '../../src/core/timeline';
import { mot } from '../../src/games/mot/game';
import { released } from '../released';
import { MOT_SAMPLE } from '../samples';
import { controllerFor, dealt, MemoryStorage, motPresenter, playing, settled } from './helpers';

const saveOf = (seed, moves = '') =>
  writeSave(new Timeline([newEntry(dealt(mot, { seed }, [...moves]))]));
const gamesIn = (storage) => storage.get('mot.save').games;
const linesIn = (storage) => gamesIn(storage).map(({ moves }) => moves.join(''));
const windowOn = (storage) => controllerFor(motPresenter(), storage).controller;

function storageWith(values = {}) {
  const storage = new MemoryStorage();
  for (const [key, value] of Object.entries(values)) storage.update(key, value);
  return storage;
}

describe('taking over the save of a window with no folder', () => {
  /** Loads at once, as the host does. */
  async function takeOver(old, shared) {
    const warnings = [];
    const slot = new SaveSlot(mot, shared, (text) => warnings.push(text));
    const moving = slot.takeOver(old);
    const timeline = slot.load();
    await moving;
    const seeds = timeline?.entries.map(({ history }) => history.deal.seed);
    return { slot, timeline, seeds, warnings };
  }

  it('moves all that a release stored', async () => {
    const { workspaceState } = released('0.1.0', 'storage').mot;
    const old = storageWith(workspaceState);
    const { slot, timeline, warnings } = await takeOver(old, storageWith());
    assert.deepEqual(writeSave(timeline), workspaceState['mot.save']);
    assert.deepEqual([slot.keptAside, warnings], [workspaceState['mot.keptAside'], []]);
    assert.deepEqual([old.get('mot.save'), old.get('mot.keptAside')], [undefined, undefined]);
  });

  it('keeps the games of both, and goes on with its own', async () => {
    const [old, shared] = ['own', 'other'].map((seed) => storageWith({ 'mot.save': saveOf(seed) }));
    const { seeds, timeline } = await takeOver(old, shared);
    assert.deepEqual([seeds, timeline.index], [['other', 'own'], 1]);
  });

  const illegal = saveOf('illegal');
  illegal.games[0].moves = ['9'];
  for (const [kind, bad] of Object.entries({ newer: { version: 2 }, illegal, text: 'scribble' })) {
    it(`keeps an unreadable save aside, from either side: ${kind}`, async () => {
      for (const saves of [
        [bad, saveOf('good')],
        [saveOf('good'), bad],
      ]) {
        const [old, shared] = saves.map((save) => storageWith({ 'mot.save': save }));
        const { slot, seeds, warnings } = await takeOver(old, shared);
        assert.deepEqual([seeds, slot.keptAside], [['good'], [bad]]);
        assert.match(warnings.join(), /kept aside/);
      }
    });
  }

  it('leaves the save where it is if it cannot be moved', async () => {
    const [old, shared] = [storageWith({ 'mot.save': saveOf('own') }), storageWith()];
    shared.failing = true;
    assert.match((await takeOver(old, shared)).warnings[0], /could not be moved/);
    shared.failing = false;
    assert.deepEqual((await takeOver(old, shared)).seeds, ['own']);
  });

  it('undoes no later move, and doubles nothing, if the old save could not be cleared', async () => {
    const old = storageWith({ 'mot.save': saveOf('own'), 'mot.keptAside': ['scribble'] });
    const shared = storageWith();
    old.failing = true;
    await takeOver(old, shared);
    windowOn(shared).input('0');
    await settled();
    const { slot } = await takeOver(old, shared);
    assert.deepEqual([linesIn(shared), slot.keptAside], [['0'], ['scribble']]);
  });
});

describe('two windows with one save', () => {
  async function twoWindows() {
    const { storage } = playing(MOT_SAMPLE);
    await settled();
    return [storage, windowOn(storage), windowOn(storage)];
  }
  async function inTurn(...moves) {
    for (const [controller, move] of moves) {
      controller.input(move);
      await settled();
    }
  }

  it('keep the moves that one made in a game that the other has left alone', async () => {
    const [storage, a, b] = await twoWindows();
    await inTurn([a, '3'], [a, '1']);
    b.newGame();
    await inTurn([b, '0']);
    assert.deepEqual(linesIn(storage), ['31', '0']);
    assert.deepEqual(windowOn(storage).history.deal, b.history.deal);
  });

  it('keep both lines of a game that they play differently, once each', async () => {
    const [storage, a, b] = await twoWindows();
    await inTurn([a, '3'], [b, '0'], [a, '1'], [b, '0'], [a, '0']);
    assert.deepEqual(linesIn(storage).sort(), ['00', '310']);
  });

  it('do not mistake their own slow writes for those of the other', async () => {
    const { controller, storage } = playing(MOT_SAMPLE);
    const update = storage.update.bind(storage);
    const answers = [];
    storage.update = (key, value) =>
      update(key, value).then(() => new Promise((answer) => answers.push(answer)));
    await inTurn([controller, '3'], [controller, '1']);
    answers.shift()();
    await inTurn([controller, '0']);
    assert.deepEqual(linesIn(storage), ['310']);
  });

  it('keep aside what the other wrote, if it cannot be read', async () => {
    const [storage, a] = await twoWindows();
    await storage.update('mot.save', { version: 2 });
    a.input('3');
    await inTurn([a, '1']);
    assert.deepEqual([linesIn(storage), storage.get('mot.keptAside')], [['31'], [{ version: 2 }]]);
  });

  it('hold the game that either has just changed, whatever they do', async () => {
    const kind = fc.constantFrom('input', 'input', 'input', 'undo', 'redo', 'restart', 'reload');
    const step = fc.tuple(fc.nat(1), kind, fc.constantFrom('0', '1', '2', '3'));
    const runs = { seed: 21, numRuns: 40 };
    for (const steps of fc.sample(fc.array(step, { minLength: 20, maxLength: 20 }), runs)) {
      const [storage, ...windows] = await twoWindows();
      for (const [n, kind, input] of steps) {
        if (kind === 'reload') windows[n] = windowOn(storage);
        const { revision } = windows[n];
        windows[n][kind]?.(input);
        await settled();
        if (windows[n].revision === revision) continue;
        const { allMoves } = windows[n].history;
        const isKept = linesIn(storage).some((line) => line.startsWith(allMoves.join('')));
        assert.ok(isKept && readSave(mot, storage.get('mot.save')).ok, JSON.stringify(steps));
      }
    }
  });

  it('keep it small however many games they deal', async () => {
    const [storage, ...windows] = await twoWindows();
    for (const round of range(60)) {
      windows[round % 2].newGame();
      await inTurn([windows[round % 2], '0']);
    }
    assert.equal(gamesIn(storage).length, 2 * MAX_GAMES_KEPT);
  });

  it('keep it small however often one is opened again', async () => {
    const [storage, steady] = await twoWindows();
    for (const round of range(2 * MAX_OTHER_GAMES)) {
      const visitor = windowOn(storage);
      visitor.undo();
      await inTurn([visitor, '0']);
      steady.undo();
      await inTurn([steady, '32'[round % 2]]);
    }
    assert.equal(gamesIn(storage).length, 1 + MAX_OTHER_GAMES);
  });
});
