import assert from 'node:assert/strict';
import { join } from 'node:path';
import { assertReportKept, released, RELEASES } from '../released';
import { check, PROGRAMS, withBug } from './helpers';

for (const release of RELEASES) {
  describe(`a report of release ${release} keeps its verdict, ids and fields`, () => {
    for (const { program, bug, exitCode, json } of released(release, 'reports')) {
      it(program ?? bug, async () => {
        const report = await check(json.game, [bug ? withBug(bug) : join(PROGRAMS, program)]);
        assert.equal(report.code, exitCode);
        assertReportKept(report, json);
      });
    }
  });
}
