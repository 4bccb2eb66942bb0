// What only a teacher is shown: a program's window, and what one character would earn.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startVirtualDisplay } from '../../../src/run/process/display';
import { Processes } from '../../../src/run/process/processes';
import { itOnUnix } from '../../platform';
import { filesOf } from '../../zips';
import { assertCanOpenWindows, folderWith, java, pathWith, python } from '../helpers';
import { grade } from './grading';

describe('a program that is one character from compiling', () => {
  it('has what it would earn told to the teacher, but is not awarded it @full', async () => {
    const { rows, feedback } = await grade(
      'mot',
      folderWith({
        ...filesOf(java(['"Welcome to MOT!");', '"Welcome to MOT!")']), 'java/'),
        ...filesOf(
          python(['while True:', 'while True'], ['return "WINNER"', 'return "LOSER"']),
          'python/',
        ),
        'two/mot.py': 'if True\n    print(1)\nif False\n    print(2)',
      }),
    );
    const [inJava, inPython, twoAway] = rows();
    assert.match(
      inJava.summary,
      /With one character changed at MotGame.java:\d+, it would earn 100 of 100\./,
    );
    assert.match(inPython.summary, /at mot.py:37, it would earn 66.25 of 70\./);
    assert.doesNotMatch(twoAway.summary + feedback('java'), /would earn/);
    assert.deepEqual(
      rows().map(({ points, mark }) => [points, mark]),
      [
        ['30', ''],
        ['', ''],
        ['', ''],
      ],
    );
  });
});

describe("the pictures of a program's window", () => {
  /** It prints only the first table, which keeps its check short, and draws with our hand-outs. */
  const BOARD = `public class Board {
    public static void main(String[] args) {
      java.util.Scanner input = new java.util.Scanner(System.in);
      Square square = new Square(10, 10, 60, "red", true, "1");
      square.makeVisible();
      for (int round = 0; ; round++) {
        square.moveTo(10 + 70 * round, 10);
        for (int i = 0; i < 21; i++) System.out.print("rb".charAt(i / 13) + "" + (i % 13 + 1) + (i % 7 == 6 ? "\\n" : " "));
        System.out.print("Which row (1, 2, or 3) is your card in? ");
        input.nextLine();
      }
    }
  }`;

  async function picturesOf(files, flags, env) {
    const { text, out } = await grade('mystery21', folderWith(files), flags, { env });
    const paths = [...text('index.html').matchAll(/<img src="([^"]+)"/g)].map(([, path]) => path);
    return paths.map((path) => readFileSync(join(out, path)));
  }
  const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

  itOnUnix(
    'follow the game, and are the same where an unconfined window is kept off a real screen',
    async () => {
      assertCanOpenWindows();
      const files = { ...filesOf('media/starter/mystery21', 'one/'), 'one/Board.java': BOARD };
      const pictures = await picturesOf(files, []);
      assert.deepEqual(pictures.map(sizeOf), Array(3).fill([360, 180]));
      assert.equal(new Set(pictures.map((png) => png.toString('hex'))).size, 3);

      const processes = new Processes(new AbortController().signal);
      const { DISPLAY } = (await startVirtualDisplay('.', processes)) ?? {};
      const env = { ...pathWith('javac', 'java'), DISPLAY };
      assert.deepEqual(
        await picturesOf(files, ['--unconfined'], env).finally(() => processes.close()),
        pictures,
      );
    },
  );
});
