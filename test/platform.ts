import { appendFileSync } from 'node:fs';

/** Gives `it`, or else a stand-in that has the summary name the test and why it cannot run. */
export function itWhere(canRun, why) {
  return (title, test) => {
    if (canRun) it(title, test);
    else appendFileSync(process.env.MOT_TEST_RESULTS, `absent ${title} (${why})\n`);
  };
}

/** For a test that needs `sh`, `ps`, links or signals. */
export const itOnUnix = itWhere(process.platform !== 'win32', 'it needs Unix');
export const itOnLinux = itWhere(process.platform === 'linux', 'it needs Linux');

/** For a test that real Windows can run, but `npm run test:wine` cannot. */
export const itUnlessWine = (why) => itWhere(!process.env.MOT_TEST_WINE, why);
