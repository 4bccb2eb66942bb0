import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { earningsOf, marksOf } from '../../src/grade/marks/points';
import { fullUnless } from '../platform';
import { BUGS, idsOf, PROGRAMS, reportOn, withStatus } from './helpers';

describe('a correct program passes', () => {
  for (const game of ['mot', 'mystery21']) {
    for (const name of readdirSync(join(PROGRAMS, game))) {
      const isUsual = game === 'mot' || !/swing|reworded/.test(name);
      it(`${game}/${name}${fullUnless(isUsual)}`, async () => {
        const folder = join(PROGRAMS, game, name);
        const files = readdirSync(folder, { recursive: true });
        const report = await reportOn({ program: `${game}/${name}` });
        assert.deepEqual(withStatus(report, 'failed'), []);
        assert.deepEqual([report.verdict, report.code], ['pass', 0], report.reason);
        assert.deepEqual(idsOf(report, 'not-reached'), []);
        assert.equal(
          report.notes.some((note) => /same cards/.test(note)),
          name.includes('same-seed'),
        );
        assert.deepEqual(readdirSync(folder, { recursive: true }), files);
      });
    }
  }
});

describe('a bug is caught by the right check, and costs what it should:', () => {
  for (const [n, bug] of BUGS.entries()) {
    const {
      name,
      program,
      caughtBy,
      alsoFails = [],
      points: [least, most],
    } = bug;
    it(`${program} ${name}${fullUnless(n % 3 === 0)}`, async () => {
      const report = await reportOn({ bug: name });
      const failed = idsOf(report, 'failed');
      assert.equal(report.verdict, 'fail', report.reason);
      assert.ok(
        failed.some((id) => caughtBy.includes(id)),
        `failed: ${failed}`,
      );
      assert.deepEqual(
        failed.filter((id) => ![...caughtBy, ...alsoFails].includes(id)),
        [],
      );
      assert.equal(report.unfinished, name.startsWith('stops after'));
      const { byHand: graphics, ...assignment } = ASSIGNMENTS[report.game];
      const { points, byHand } = marksOf(earningsOf(report), [...assignment.stages, ...graphics]);
      assert.ok(least <= points && points <= most, `${points} points`);
      assert.equal(byHand, graphics[0]?.points ?? 0);
    });
  }
});
