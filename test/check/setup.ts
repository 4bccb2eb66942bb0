// A check spends much of its time waiting for its program, so the tests of this suite run side by
// side. They can have no hooks. Mocha still reports them in order.

import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';

before(function () {
  const inTurn = pLimit(availableParallelism());
  const wanted = new RegExp(process.env.MOT_TEST_GREP ?? '');
  this.test.parent.eachTest((test) => {
    if (!wanted.test(test.fullTitle())) return;
    const result = inTurn(test.fn);
    // A failure is reported when Mocha comes to its test.
    result.catch(() => {});
    test.fn = () => result;
  });
});
