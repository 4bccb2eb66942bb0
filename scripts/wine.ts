// npm run test:wine [-- SUITE…] [-- --all] [-- SUITE --grep TEXT]

import { parseArgs } from 'node:util';
import { bundle } from './lib/bundle';
import { mochaArguments } from './lib/mocha';
import { runSuites, type Suite } from './lib/suites';
import { main } from './lib/system';
import { startWine, windowsPath, type Wine } from './lib/wine';

/** The usual part of each suite: a sample of what meets files, processes or the command line. */
const USUAL = {
  unit: [
    '^mot play ',
    '^a class ',
    '^grades.csv ',
    "^a marked class's folder ",
    "^a student's zip ",
    "^a program's own files ",
    '^a call to release ',
  ],
  check: [
    '^a correct program passes ',
    '^a bug is caught .* (shifts the cards left|deals a tenth card|matches by number only)',
    '^the cause is proved .* (in a bound of a Java loop|in a second Python file)',
    '^the trace of a wrong cell (names the last write|finds colours)',
    '^a whole check has a compile error',
    '^building a program (links|names|takes a JavaScript)',
    '^a program in trouble (has its crash linked|is stopped in an endless loop.* in C$)',
    '^a correct Mot in C passes when it sleeps',
    '^with a stand-in for Windows, node_modules',
    '^the starter (is written by|draws cards)',
    '^a zip to hand in ',
    "^playing a student's own program shows the cards",
    '^stepping through a move (opens a wrong move|shows every kind)',
    '^mot grade (gives every hand-in|sums the class up|writes feedback)',
  ],
};

main(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: 'string' }, all: { type: 'boolean' } },
  });
  if (positionals.some((name) => !(name in USUAL))) {
    throw new Error(`The suites are ${Object.keys(USUAL).join(', ')}.`);
  }

  let started: Promise<Wine> | undefined;
  let wine: Wine | undefined;
  const suiteOf = ([name, usual]: [string, string[]]): Suite => ({
    name,
    async prepare() {
      wine = await (started ??= startWine());
      return async ({ resultsFile }) => {
        const grep = values.grep ?? (values.all ? '' : usual.join('|'));
        const code = await wine?.node(await mochaArguments(name, grep), {
          MOT_TEST_GREP: grep,
          MOT_TEST_RESULTS: windowsPath(resultsFile),
          MOT_TEST_WINE: '1',
        });
        if (code !== 0) throw new Error('Mocha ended with an error; see above.');
      };
    },
  });
  // Wine's programs leave our process group, so Ctrl+C would not reach them all.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void Promise.resolve(wine?.stop()).finally(() => process.exit(1)));
  }

  const wanted = Object.entries(USUAL).filter(
    ([name]) => positionals.length === 0 || positionals.includes(name),
  );
  const { lines, ok } = await runSuites(wanted.map(suiteOf), {
    beforeFirst: bundle,
    print: (text) => process.stdout.write(text),
  }).finally(() => wine?.stop());
  console.log(['', ...lines].join('\n'));
  if (!ok) process.exitCode = 1;
});
