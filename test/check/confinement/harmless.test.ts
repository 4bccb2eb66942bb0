// A beginner's harmless habits meet confinement too, and must not cost points unseen.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { namesTheOutside } from '../../../src/run/confinement/reachingOut';
import { itOnLinux } from '../../platform';
import { assertVerdict, check, folderWith, script } from '../helpers';
import { CRASHES, grade, PYTHON } from '../marking/grading';

const text = JSON.stringify;

describe('a harmless program that is confined', () => {
  itOnLinux('has a user with a name, and can share memory between its processes', async () => {
    const program = script(`import multiprocessing, os, pwd
multiprocessing.Lock()
raise Exception(os.environ["USER"], pwd.getpwuid(os.getuid()).pw_name)`);
    assertVerdict(await check('mot', [program]), 'fail', /\('student', 'student'\)/);
  });

  itOnLinux(
    'has its points left open or is listed, and is checked again unconfined @full',
    async () => {
      const scores = text(join(folderWith(), 'scores.txt'));
      const folder = folderWith({
        'saves/mot.py': PYTHON.replace('result = play()', `$&; open(${scores}, "a")`),
        'unchecked/mot.c': `#include <stdio.h>\nint main() { fputs("1", fopen(${scores}, "a")); }`,
        'caught/mot.py': `try: open(${scores}, "a")\nexcept OSError: exit("Oh no")`,
        'wrong/mot.py': CRASHES,
      });
      const { out, stdout, row, column, text: result } = await grade('mot', folder);
      assert.deepEqual([row('saves').verdict, row('saves').mark], ['unchecked', '']);
      assert.match(row('unchecked').summary, /may not use the network, or a file outside/);
      assert.match(stdout, /Worth a look:\n +caught: .*may have cost it points/);
      for (const shown of [stdout, result('index.html')]) {
        assert.match(shown, /Confinement may have cost points in 3 rows/);
      }

      const again = await grade('mot', folder, ['--unconfined'], { out });
      assert.match(again.stdout, /checked 3 hand-ins, and found 1 unchanged/);
      assert.equal(column('mark').saves, '100');
    },
  );

  itOnLinux('is not suspected for a path that confinement does not take from it', () => {
    const outside = ['open("../a")', 'open("/tmp/a")', 'get("https://a.example")', 'import socket'];
    const inside = ['open("a/b")', 'getResource("/images/a.png")', 'print("Wait...")', 'a / b / c'];
    assert.deepEqual(
      [...outside, ...inside].filter((code) => namesTheOutside(code)),
      outside,
    );
  });
});
