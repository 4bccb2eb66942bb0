import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BUGS, idsOf, PROGRAMS, reportOn, withStatus } from './helpers';

describe('a correct program passes', () => {
  for (const game of ['mot', 'mystery21']) {
    for (const name of readdirSync(join(PROGRAMS, game))) {
      it(`${game}/${name}`, async () => {
        const folder = join(PROGRAMS, game, name);
        const files = readdirSync(folder, { recursive: true });
        const report = await reportOn({ program: `${game}/${name}` });
        assert.deepEqual(withStatus(report, 'failed'), []);
        assert.deepEqual([report.verdict, report.code], ['pass', 0], report.reason);
        // Only Linux can hide a window. Elsewhere few games are played, and the report says so.
        if (name.endsWith('swing') && process.platform !== 'linux') {
          assert.match(report.notes.join(), /window opens for each game/);
        } else {
          assert.deepEqual(idsOf(report, 'not-reached'), []);
        }
        assert.equal(
          report.notes.some((note) => /same cards/.test(note)),
          name.includes('same-seed'),
        );
        assert.deepEqual(readdirSync(folder, { recursive: true }), files);
      });
    }
  }
});

describe('a bug is caught by the right check', () => {
  for (const { name, program, caughtBy, alsoFails = [] } of BUGS) {
    it(`${program} ${name}`, async () => {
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
    });
  }
});
