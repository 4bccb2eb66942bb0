import { appendFileSync } from 'node:fs';

/** For a test that needs `sh`, `ps`, links or signals. On Windows the summary names it instead. */
export function itOnUnix(title, test) {
  if (process.platform !== 'win32') it(title, test);
  else appendFileSync(process.env.MOT_TEST_RESULTS, `absent ${title}\n`);
}
