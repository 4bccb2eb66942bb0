// A check spends much of its time waiting for its program, so the tests of this suite run side by
// side. They can have no hooks. Mocha still reports them in order.

import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { limitedTo } from '../../scripts/lib/limitedTo';
import { findProgram } from '../../src/run/findProgram';

// pyenv's `python3` is a shell script that takes longer to start than a game takes to play.
if (findProgram(['python3'])?.includes('/shims/')) {
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)']).toString();
  process.env.PATH = `${dirname(python)}${delimiter}${process.env.PATH}`;
}

// Joining strings as JDK 8 does takes a quarter off each of some 500 launches of Java.
process.env.JDK_JAVAC_OPTIONS = '-XDstringConcat=inline';

before(function () {
  const inTurn = limitedTo(availableParallelism() + 1);
  const wanted = new RegExp(process.env.MOT_TEST_GREP ?? '');
  this.test.parent.eachTest((test) => {
    if (!wanted.test(test.fullTitle())) return;
    const result = inTurn(test.fn);
    // A failure is reported when Mocha comes to its test.
    result.catch(() => {});
    test.fn = () => result;
  });
});
