// What the checker or the machine cannot do is unchecked, and is named.

import assert from 'node:assert/strict';
import { startVirtualDisplay } from '../../src/run/process/display';
import { Processes } from '../../src/run/process/processes';
import { itOnUnix } from '../platform';
import {
  assertCanOpenWindows,
  assertVerdict,
  c,
  check,
  CONFINERS,
  edited,
  folderWith,
  judge,
  idsOf,
  java,
  javaScript,
  pathWith,
  python,
  script,
  trick,
} from './helpers';

describe('a program is unchecked, with no wait for the time limit, when it', () => {
  const READ = 'int pos = scan.nextInt();';
  const IMPORT = 'import java.util.Scanner;';
  const WELCOME = '    print(BOLD + "Let\'s play Mot!" + RESET)';
  // prettier-ignore
  for (const [limit, game, make, reason] of [
    ['needs a Python module', 'mot', () => python(['import random', 'import random, cardart']), /module.*cardart/],
    ['needs a package', 'mot', () => javaScript(["require('readline')", "require('cardart')"]), /module.*cardart/],
    ['needs a header', 'mot', () => c(['<time.h>', '<cardart.h>']), /header.*cardart\.h/],
    ['needs JavaFX', 'mot', () => java([IMPORT, `import javafx.cardart.Stage;\n${IMPORT}`]), /needs JavaFX/],
    ['needs a file', 'mot', () => python([WELCOME, '    print(open("../rules.txt").read())']), /file.*rules\.txt/],
    ['needs a file before it can say who has won', 'mot', () => python(['    result = play()', '    result = play(); open("trophy.txt")']), /file.*trophy\.txt/],
    ['reads System.console()', 'mot', () => java([READ, 'int pos = Integer.parseInt(System.console().readLine());']), /System\.console/],
    ['starts a command of another system', 'mot', () => java([READ, `try { new ProcessBuilder("cmd9", "/c", "cls").start(); } catch (java.io.IOException e) { throw new RuntimeException(e); } ${READ}`]), /starts the command "cmd9", which this computer does not have/],
    ['ends on our guess at its question', 'mot', () => python([WELCOME, '    if input("Tired? (y/n) ") == "y": exit()']), /"Tired\? \(y\/n\)"/],
    ['is a trick of another kind', 'mystery21', () => folderWith({ 'trick.py': 'deck = list(range(27))\nprint(deck, input("Pile? "))' }), /read trick\.py, and found that trick\.py mentions a deck, but not .*the four colours/],
    ['opens with a menu', 'mot', () => python([WELCOME, '    input("1. Play\\n2. Rules\\n3. Quit\\nChoice: ")']), /"Choice:", a menu/],
    ['asks whether to draw or to play', 'mot', () => python(['pos = int(', 'if input("(d)raw or (p)lay? ") not in "dp": continue\n            pos = int(']), /\(d\)raw.*cannot answer/],
    ['numbers its cards from 1', 'mot', () => python(['{i}: {card}', '{i + 1}: {card}']), /numbered from 1/],
    ['names its cards in French', 'mot', () => script('print("0: rouge quatre\\n1: bleu cinq")\ninput("Carte? ")'), /could not read "0: rouge quatre"\. It expected a card/],
    ['asks in French', 'mystery21', () => trick(['Row with your card (1/2/3): ', 'Quelle ligne ? '], ['("1", "2", "3")', '("h", "m", "b")'], ['Please type 1, 2 or 3: ', 'Pardon ? ']), /Quelle ligne/],
    ['has suits', 'mystery21', () => trick(['"rbgy"', '"\\u2660\\u2665\\u2666\\u2663"']), /uses suits/],
    ['has columns', 'mystery21', () => trick(['for row in rows:', 'for row in (zip(*rows) if len(rows) == 3 else rows):'], ['Row with', 'Column with']), /uses columns/],
  ]) {
    it(limit, async () => assertVerdict(await judge(game, make(), { timeLimit: 3600 }), 'unchecked', reason));
  }

  it('reads its moves from a dialog', async () => {
    assertCanOpenWindows();
    const folder = java([
      READ,
      'int pos = Integer.parseInt(javax.swing.JOptionPane.showInputDialog("Move?"));',
    ]);
    assertVerdict(await judge('mot', folder, { timeLimit: 3600 }), 'unchecked', /dialog/);
  });
});

describe('a check that has used up its time', () => {
  it('is unchecked, and keeps what it found', async () => {
    const endless = 'while __import__("os").environ["MOT_LAUNCH"] == "3": pass';
    const path = trick(['def main():', `def main():\n    ${endless}`]);
    const report = await judge('mystery21', path, { timeLimit: 3600, budget: 6 });
    assert.deepEqual([report.verdict, idsOf(report, 'not-reached')], ['unchecked', ['all-starts']]);
    assert.match(report.reason, /used up its 6 s/);
  });
});

describe('a program with a window', () => {
  it('has ended when its main has @full', async () => {
    assertCanOpenWindows();
    const folder = edited('mot/java-swing', 'MotGame.java', ['"WINNER"', '""']);
    const report = await judge('mot', folder, { timeLimit: 3600 });
    assertVerdict(report, 'fail', /ended .* without printing WINNER/);
    assert.deepEqual(idsOf(report, 'not-reached'), []);
  });

  const WELCOME = 'System.out.println("Welcome to MOT!");';

  itOnUnix(
    'is kept from a real display, and passes unseen on it only when unconfined',
    async () => {
      assertCanOpenWindows();
      const folder = java([
        WELCOME,
        `${WELCOME} javax.swing.JFrame frame = new javax.swing.JFrame("Mot") { public void paint(java.awt.Graphics g) { Runtime.getRuntime().halt(9); } }; frame.setSize(99, 99); frame.setVisible(true); if (!frame.isVisible()) return;`,
      ]);
      const processes = new Processes(new AbortController().signal);
      try {
        const { DISPLAY } = (await startVirtualDisplay('.', processes)) ?? {};
        const env = { ...pathWith('javac', 'java', ...CONFINERS), DISPLAY, WAYLAND_DISPLAY: '' };
        assertVerdict(await check('mot', [folder], { env }), 'unchecked', /has no screen/);
        assertVerdict(await check('mot', [folder, '--unconfined'], { env }), 'pass');
      } finally {
        await processes.close();
      }
    },
  );
});
