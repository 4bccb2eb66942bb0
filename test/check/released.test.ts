import assert from 'node:assert/strict';
import { assertReportKept, released, releasesWith } from '../released';
import { reportOn } from './helpers';

for (const release of releasesWith('reports.json')) {
  describe(`a report of release ${release} keeps its verdict, ids and fields`, () => {
    for (const { program, bug, exitCode, json } of released(release, 'reports')) {
      it(program ?? bug, async () => {
        const report = await reportOn({ program, bug, byCommand: true });
        assert.equal(report.code, exitCode);
        assertReportKept(report, json);
      });
    }
  });
}
