import assert from 'node:assert/strict';
import { readReports, writeReports } from '../src/host/check/storedReports';

export const asKept = (report, id = 'a1', subject = {}) => ({
  id,
  subject: { kind: 'transcript', game: report.game, name: 'run.txt', ...subject },
  stamp: '',
  report,
});

/** JSON leaves out the fields that are undefined. */
export const assertReadsBack = (kept) =>
  assert.deepEqual(readReports(writeReports(kept)), JSON.parse(JSON.stringify(kept)));
