// Whatever is stored, of any kind, reads back.

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { checkTranscript } from '../../src/check/transcript/checkTranscript';
import { readReports, writeReports } from '../../src/host/check/storedReports';
import { rememberAids } from '../../src/controller/lastingAids';
import { shortName } from '../../src/core/face';
import { AIDS } from '../../src/core/presenter';
import { seededRandom } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { readGameCode, writeGameCode } from '../../src/core/storage/gameCode';
import { readFinishedGame } from '../../src/core/storage/record';
import { writeSave } from '../../src/core/storage/save';
import { mysteryPresenter } from '../../src/games/mystery21/presenter';
import { asKept, assertReadsBack } from '../keptReport';
import { fixture, MOT_EASY_WIN, MOT_FULL } from '../samples';
import { controllerFor, dealt, holds, motPresenter, settled } from './helpers';
import { mangle, mangleJson, RUNS } from './mangle';

const anyText = fc.string({ unit: 'grapheme', maxLength: 12 });

const GAMES = {
  mot: {
    presenter: motPresenter(),
    dealOf: (n) => ({ cards: ['', MOT_EASY_WIN, MOT_FULL][n % 3] }),
    inputOf: (_, n) => String(n % 2 ? 0 : n % 3),
  },
  mystery21: {
    presenter: mysteryPresenter,
    dealOf: (n) => ({ variant: ['', '3x3', '5x5', 'magician', 'magician27'][n % 5] }),
    inputOf: ({ kind, gathers, pile }, n) =>
      kind === 'trick' ? String((n % 3) + 1) : gathers.length < 3 ? '213' : shortName(pile[n % 21]),
  },
};

describe('whatever is stored reads back:', () => {
  for (const [id, { presenter, dealOf, inputOf }] of Object.entries(GAMES)) {
    it(`the save, the record, the games that wait for it, the aids and the code of ${id}`, async () => {
      const jumps = ['undo', 'redo', 'restart', 'retry', 'leaveRetry', 'previousGame', 'nextGame'];
      const kind = fc.constantFrom(...jumps, 'begin', 'aid', ...Array(12).fill('input'));
      const steps = fc.array(fc.tuple(kind, fc.nat(99), anyText), { minLength: 30 });
      const seen = { written: 0, waiting: 0 };

      async function playAndReopen(script, isDiskFull) {
        const { controller, storage, record } = controllerFor(presenter);
        record.failing = isDiskFull;
        rememberAids(controller, storage);
        for (const [step, n, seed] of [['begin', ...script[0].slice(1)], ...script]) {
          const { history } = controller;
          if (step === 'begin') {
            const game = dealt(presenter.game, { ...dealOf(n), seed: `${seed}${n}`.trim() });
            controller.begin(game, { seedChosen: n % 2 === 0 });
          } else if (step === 'aid') await controller.setAid(AIDS[n % AIDS.length], true);
          else if (step === 'input') controller.input(inputOf(history.state, n));
          else controller[step](n % (history.played + 1));
        }
        await settled();

        const later = controllerFor(presenter, storage, record);
        rememberAids(later.controller, storage);
        assert.deepEqual(writeSave(later.slot.load()), storage.get(`${id}.save`));
        const { deal, line } = controller.history;
        const fromCode = readGameCode(presenter.game, unwrap(writeGameCode(controller.history)));
        for (const history of [later.controller.history, unwrap(fromCode)]) {
          assert.deepEqual([history.deal, history.line], [deal, line]);
        }
        for (const aid of ['odds', 'array']) {
          assert.equal(later.controller.wantsAid(aid), controller.wantsAid(aid));
        }
        const finished = [...record.games, ...(storage.get(`${id}.unrecorded`) ?? [])];
        for (const game of finished) {
          assert.deepEqual(unwrap(readFinishedGame(JSON.parse(JSON.stringify(game)))), game);
        }
        assert.equal((await later.keeper.read()).games.length, finished.length);
        assert.deepEqual(later.seen.warnings, []);
        seen[isDiskFull ? 'waiting' : 'written'] += finished.length;
      }

      const property = fc.asyncProperty(steps, fc.boolean(), playAndReopen);
      await fc.assert(property, { seed: 21, numRuns: RUNS / 4 });
      assert.ok(seen.written > 5 && seen.waiting > 5, JSON.stringify(seen));
    });

    it(`the report on any transcript of ${id}, under any name`, () => {
      const verdicts = new Set();
      holds(fc.nat(), anyText, (seed, name) => {
        const text = mangle(fixture(`${id}-sample.txt`), seededRandom(String(seed), 'mangle'));
        const report = unwrap(checkTranscript(ASSIGNMENTS[id], text.slice(0, 4000), name));
        verdicts.add(report.verdict);
        assertReadsBack([{ ...asKept(report, 'a1', { name }), text: text.slice(0, 4000) }]);
      });
      assert.ok(verdicts.has('pass') && verdicts.has('fail'));
    });
  }
});

describe('a file of reports', () => {
  const text = fixture('released/0.2.0/workspaceStorage/reports.json');

  it('loses no other report to one that is damaged', () => {
    const reports = JSON.parse(text).reports;
    let refused = 0;
    holds(fc.nat(reports.length - 1), fc.nat(), (at, seed) => {
      const random = seededRandom(String(seed), 'mangle');
      const damaged = JSON.parse(mangleJson(JSON.stringify(reports[at]), random));
      const read = readReports(writeReports(reports.with(at, damaged)));
      const isRefused = read.length < reports.length;
      assert.deepEqual(isRefused ? read : read.toSpliced(at, 1), reports.toSpliced(at, 1));
      refused += Number(isRefused);
    });
    assert.ok(refused > 20);
  });

  it('that is cut short, or is no such file, holds none', () => {
    for (const other of [text.slice(0, 999), '', 'null', '{"version":1}']) {
      assert.deepEqual(readReports(other), []);
    }
  });
});
