import { appendFileSync } from 'node:fs';

/** Gives `it`, or else a stand-in that has the summary name the test. */
export function itWhere(canRun) {
  return (title, test) => {
    if (canRun) it(title, test);
    else appendFileSync(process.env.MOT_TEST_RESULTS, `absent ${title}\n`);
  };
}

/** For a test that needs `sh`, `ps`, links or signals. */
export const itOnUnix = itWhere(process.platform !== 'win32');
export const itOnLinux = itWhere(process.platform === 'linux');
