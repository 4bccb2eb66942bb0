import assert from 'node:assert/strict';
import { SaveSlot } from '../../src/controller/saveSlot';
import { readFinishedGame, summarise } from '../../src/core/storage/record';
import { readSave, writeSave } from '../../src/core/storage/save';
import { newEntry, Timeline } from '../../src/core/timeline';
import { mot } from '../../src/games/mot/game';
import { cardsOf } from '../../src/games/mot/rules';
import { mystery21 } from '../../src/games/mystery21/game';
import { fixture, MOT_SAMPLE } from '../samples';
import { assertRefused, dealt, MemoryStorage, played, settled } from './helpers';

const motSave = () => JSON.parse(fixture('save-v1-mot.json'));

describe('saves', () => {
  it('of format 1 open whole', () => {
    const timeline = readSave(mot, motSave()).value;
    const { history } = timeline.current;
    assert.equal(cardsOf(history.state.position).join(', '), 'blue 5, yellow 9, red 6');
    assert.ok(history.canRedo);
    assert.deepEqual(writeSave(timeline), motSave());

    const trick = JSON.parse(fixture('save-v1-mystery21.json'));
    assert.deepEqual(writeSave(readSave(mystery21, trick).value), trick);
  });

  it('hold a game far too long for a code', () => {
    const moves = Array(30_000).fill(['0', '3']).flat();
    const history = dealt(mot, { cards: 'r1r1r1', draws: 'r1'.repeat(30_000) }, moves);
    const stored = JSON.parse(JSON.stringify(writeSave(new Timeline([newEntry(history)]))));
    assert.equal(readSave(mot, stored).value.current.history.played, 60_000);
  });

  const damage = {
    'it is not in the expected form': () => 'text',
    '"games.0.deal.seed" is missing or wrong': (save) => void delete save.games[0].deal.seed,
    'it belongs to another game': (save) => void (save.game = 'mystery21'),
    'its current game is missing': (save) => void (save.current = save.games.length),
    'some moves are missing': (save) => void (save.games[0].played = 99),
    'Move 1, "8", is not allowed': (save) => void (save.games[0].moves = ['8']),
    '"x1" is not a card': (save) => void (save.games[1].deal.cards = 'x1'),
  };
  for (const [cause, spoil] of Object.entries(damage)) {
    it(`are refused with the cause: ${cause}`, () => {
      const save = motSave();
      assertRefused(readSave(mot, spoil(save) ?? save), new RegExp(`^is damaged \\(${cause}`));
    });
  }
});

describe('a save slot', () => {
  const timeline = () => new Timeline([newEntry(played(mot, MOT_SAMPLE))]);
  async function slotHolding(stored) {
    const storage = new MemoryStorage();
    const warnings = [];
    await storage.update('mot.save', stored);
    return { storage, warnings, slot: new SaveSlot(mot, storage, (text) => warnings.push(text)) };
  }

  it('keeps aside each save it cannot read, and says so in one line', async () => {
    const { slot, storage, warnings } = await slotHolding({ version: 2, future: true });
    assert.equal(slot.load(), undefined);
    await slot.save(timeline());
    assert.ok(slot.load());
    await storage.update('mot.save', 'scribble');
    slot.load();
    await settled();
    assert.deepEqual(slot.keptAside, [{ version: 2, future: true }, 'scribble']);
    assert.deepEqual(warnings, [
      'The saved Mot game comes from a newer version of the extension (format 2) and has been kept aside.',
      'The saved Mot game is damaged (it is not in the expected form) and has been kept aside.',
    ]);
  });

  it('does not overwrite a save that it failed to keep aside', async () => {
    const { slot, storage, warnings } = await slotHolding({ version: 2 });
    storage.failing = true;
    slot.load();
    await settled();
    storage.failing = false;
    await slot.save(timeline());
    assert.deepEqual(storage.get('mot.save'), { version: 2 });
    assert.match(warnings[0], /New games will not be saved.*: the disk is full/);
  });

  it('warns once while storage fails, and saves when it recovers', async () => {
    const { slot, storage, warnings } = await slotHolding(undefined);
    storage.failing = true;
    await slot.save(timeline());
    await slot.save(timeline());
    storage.failing = false;
    await slot.save(timeline());
    assert.deepEqual(warnings, ['Your Mot game could not be saved: the disk is full']);
    assert.ok(slot.load());
  });
});

describe('the record', () => {
  it('reads an entry of format 1', () => {
    const entry = JSON.parse(fixture('record-v1.json'));
    assert.deepEqual(readFinishedGame(entry).value, entry);
    assertRefused(readFinishedGame({ ...entry, version: 2 }), /newer version/);
  });

  it('counts streaks in order of time, with helped games apart', () => {
    const games = ['won', 'won', 'lost*', 'won', 'lost', 'won*', 'won', 'ended'].map(
      (text, endedAt) => ({
        outcome: text.replace('*', ''),
        helped: text.endsWith('*'),
        endedAt,
      }),
    );
    assert.deepEqual(summarise(games.toReversed()), {
      unaided: { played: 5, won: 4, streak: 1, bestStreak: 3 },
      helped: { played: 2, won: 1, streak: 1, bestStreak: 1 },
      watched: 1,
    });
  });
});
