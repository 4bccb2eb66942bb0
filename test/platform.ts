import { appendFileSync } from 'node:fs';

/** Gives `it`, or else a stand-in that has the summary name the test and why it cannot run. */
export function itWhere(canRun, why) {
  return (title, test) => {
    const made = it(title, test);
    if (canRun) return;
    // It was made only for its full title, since a test that --grep leaves out is not missed.
    made.parent.tests.pop();
    if (new RegExp(process.env.MOT_TEST_GREP ?? '').test(made.fullTitle())) {
      appendFileSync(process.env.MOT_TEST_RESULTS, `absent ${title} (${why})\n`);
    }
  };
}

/** For a test that needs `sh`, `ps`, links or signals. */
export const itOnUnix = itWhere(process.platform !== 'win32', 'it needs Unix');
export const itOnLinux = itWhere(process.platform === 'linux', 'it needs Linux');

/** For a test that real Windows can run, but `npm run test:wine` cannot. */
export const itUnlessWine = (why) => itWhere(!process.env.MOT_TEST_WINE, why);

/** Ends the title of each of several like tests, of which the usual run needs only some. */
export const fullUnless = (isUsual) => (isUsual ? '' : ' @full');
