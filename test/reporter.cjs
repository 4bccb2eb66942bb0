// Mocha's usual report, plus a line per result in a file, from which `npm test` adds up all suites.

const { appendFileSync } = require('node:fs');
const { reporters } = require('mocha');

module.exports = class CountingReporter extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    for (const result of ['pass', 'fail']) {
      runner.on(result, () => appendFileSync(process.env.MOT_TEST_RESULTS, `${result}\n`));
    }
  }
};
