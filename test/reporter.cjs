// Mocha's usual report, plus a line per result in a file, from which `npm test` adds up all suites.

const { appendFileSync } = require('node:fs');
const { reporters } = require('mocha');

module.exports = class CountingReporter extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    const note = (line) => appendFileSync(process.env.MOT_TEST_RESULTS, `${line}\n`);
    runner.on('pass', () => note('pass'));
    runner.on('fail', (test, error) => {
      const failure = `${test.fullTitle()}: ${error.message}`;
      note(`fail ${failure.replace(/\s+/g, ' ').slice(0, 500)}`);
    });
  }
};
