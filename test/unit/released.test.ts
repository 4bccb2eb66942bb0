import assert from 'node:assert/strict';
import manifest from '../../package.json';
import { readReports } from '../../src/host/check/storedReports';
import { rememberAids } from '../../src/controller/lastingAids';
import { readGameRequest } from '../../src/core/gameRequest';
import { cleanTranscript } from '../../src/core/printout';
import { unwrap } from '../../src/core/result';
import { readFinishedGame, summarise } from '../../src/core/storage/record';
import { mysteryPresenter } from '../../src/games/mystery21/presenter';
import { assertReportKept, cardsListed, released, releasesWith } from '../released';
import { fixture } from '../samples';
import { cli, controllerFor, MemoryStorage, motPresenter } from './helpers';

const PRESENTERS = { mot: motPresenter(), mystery21: mysteryPresenter };

function assertSameGame(history, { outcome, cards }) {
  while (history.canRedo) history.redo();
  assert.equal(cardsListed(cleanTranscript(history)), cards);
  assert.equal(history.outcome ?? null, outcome);
}

for (const release of releasesWith('manifest.json')) {
  describe(`the manifest of release ${release}`, () => {
    const then = released(release, 'manifest');

    it('keeps the names under which VS Code stores games and restores tabs', () => {
      assert.equal(`${manifest.publisher}.${manifest.name}`, then.id);
      for (const event of then.activationEvents) {
        assert.ok(manifest.activationEvents.includes(event), event);
      }
    });

    it('keeps its commands', () => {
      const commands = manifest.contributes.commands.map(({ command }) => command);
      for (const command of then.commands) assert.ok(commands.includes(command), command);
      assert.deepEqual(manifest.bin, { ...manifest.bin, ...then.bin });
    });

    it('keeps its settings, with their types, defaults, ranges and choices', () => {
      for (const [name, { enum: choices = [], ...facts }] of Object.entries(then.settings)) {
        const setting = manifest.contributes.configuration.properties[name];
        assert.deepEqual(setting, { ...setting, ...facts }, name);
        for (const choice of choices) assert.ok(setting.enum.includes(choice), choice);
      }
    });
  });
}

for (const release of releasesWith('storage.json')) {
  for (const [id, stored] of Object.entries(released(release, 'storage'))) {
    describe(`what release ${release} stored for ${id}`, () => {
      const presenter = PRESENTERS[id];
      const { workspaceState, games, recordFiles, record } = stored;

      function reopen() {
        const storage = new MemoryStorage();
        for (const [key, value] of Object.entries(workspaceState)) storage.update(key, value);
        return controllerFor(presenter, storage);
      }

      it('opens with every game, move and undone move', () => {
        const { slot, seen } = reopen();
        const save = workspaceState[`${id}.save`];
        const { entries, index } = slot.load();
        assert.deepEqual([index, entries.length, seen.warnings], [save.current, games.length, []]);
        for (const [n, { history, ...facts }] of entries.entries()) {
          const { deal, allMoves: moves, played } = history;
          assert.deepEqual({ ...facts, deal, moves, played }, save.games[n]);
          assertSameGame(history, games[n]);
        }
      });

      it('still has the saves kept aside, and the aids left open', () => {
        const { controller, storage, slot } = reopen();
        assert.deepEqual(slot.keptAside, workspaceState[`${id}.keptAside`] ?? []);
        rememberAids(controller, storage);
        for (const aid of ['odds', 'array']) {
          assert.equal(controller.wantsAid(aid), workspaceState[`${id}.aid.${aid}`] === true);
        }
      });

      it('has game codes that give the same games', () => {
        for (const game of games) {
          assertSameGame(unwrap(readGameRequest(presenter.game, game.code)).history, game);
        }
      });

      it('has a record that reads and adds up the same', () => {
        const entries = Object.values(recordFiles);
        const read = entries.map((entry) => unwrap(readFinishedGame(entry)));
        assert.deepEqual(read, entries);
        assert.deepEqual(summarise(read), record);
      });
    });
  }
}

for (const release of releasesWith('calls.json')) {
  describe(`a call to release ${release} gives the same`, () => {
    for (const { args, input, exitCode, cards, json } of released(release, 'calls')) {
      it(`mot ${args.join(' ').slice(0, 100)}`, () => {
        const { status, stdout, stderr } = cli(args, input);
        assert.equal(status, exitCode, stderr);
        if (cards) assert.equal(cardsListed(stdout), cards);
        if (!json) return;
        const now = JSON.parse(stdout);
        if (json.checks) assertReportKept(now, json);
        else assert.deepEqual(now, { ...now, ...json });
      });
    }
  });
}

for (const release of releasesWith('workspaceStorage/reports.json')) {
  it(`the reports that release ${release} kept open whole`, () => {
    const text = fixture(`released/${release}/workspaceStorage/reports.json`);
    assert.deepEqual(readReports(text), JSON.parse(text).reports);
  });
}
