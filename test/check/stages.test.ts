// The stages that need a compiler: the Card class, and the hand-outs. The rest are unit tests.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shortReport } from '../reportForms';
import { leadOf, marksOf } from '../stages';
import {
  check,
  judge,
  folderWith,
  idsOf,
  javaCard,
  reportOn,
  sourceOf,
  withStatus,
} from './helpers';
import { checkWork, MOT_STAGES, motWork, MYSTERY_STAGES, mysteryWork } from './stageByStage';

const CARD = sourceOf('mot/java-plain/Card.java');
const cardAlone = (source) => judge('mot', folderWith({ 'Card.java': source }));
const starter = (game, ...names) =>
  Object.fromEntries(
    names.map((name) => [name, readFileSync(join('media/starter', game, name), 'utf8')]),
  );

describe('a Card by itself', () => {
  it('is right so far, with a warning if nothing demonstrates it', async () => {
    const source = CARD.replace('void main', 'void unused');
    const report = await check('mot', [folderWith({ 'Card.java': source })]);
    assert.deepEqual([marksOf(report), report.unfinished, report.code], ['✓–––––', true, 1]);
    assert.equal(report.headline, 'Right so far: your Card class works.');
    assert.match(report.warnings.join(), /main method in Card/);
    assert.ok(!idsOf(report, 'passed').includes('runs'));
  });

  it('is told its next method, while the stages after it are only not written', async () => {
    const report = await cardAlone(CARD.replace('toString', 'describe'));
    assert.deepEqual([marksOf(report), report.unfinished], ['––––––', true]);
    assert.match(report.next, /^In Card, write toString/);
    assert.match(leadOf(report).hint, /Card@/);
  });

  it('is told which methods work, though it has no accessors to show them with', async () => {
    const report = await cardAlone(
      CARD.replaceAll(/get(Color|Number)/g, 'my$1')
        .replace('boolean equals', 'boolean same')
        .replace('a.equals', 'a.same'),
    );
    assert.equal(
      report.headline,
      'Right so far: in Card, the constructor, setColor, setNumber and toString work.',
    );
    assert.match(report.next, /^In Card, write getColor/);
  });

  it('is charged for each method that hangs, asks or exits, on its line', async () => {
    const report = await cardAlone(
      CARD.replace('if (newNumber >= 1', 'while (newNumber < 1) {}\nif (newNumber >= 1')
        .replace('for (int i', 'if (newColor.isEmpty()) System.exit(0);\nfor (int i')
        .replace(
          'return color.equals',
          'new java.util.Scanner(System.in).next();\nreturn color.equals',
        ),
    );
    assert.deepEqual(
      withStatus(report, 'failed')
        .filter(({ stage }) => stage === 'card')
        .map(({ message, locations }) => `${message} ${locations[0].code.slice(0, 12)}`),
      [
        'setColor("") ended the whole program. if (newColor',
        'setNumber(0) stopped answering, perhaps in an endless loop. while (newNu',
        'For the cards red 4 and red 4, equals waited for input, which only the game should ask for. new java.uti',
      ],
    );
  });

  it('has a wrong accessor charged to that accessor alone', async () => {
    const report = await cardAlone(CARD.replace('return number;', 'return 1;'));
    assert.deepEqual(idsOf(report, 'failed'), ['card-accessors']);
    assert.match(report.headline, /^For the card \w+ [2-9], getNumber returned "1"/);
  });

  it('that has only its fields is told to write the constructor', async () => {
    const report = await cardAlone(
      'class Card { int number; java.util.Random random = new java.util.Random(); }',
    );
    assert.deepEqual([marksOf(report), report.unfinished], ['––––––', true]);
    assert.equal(report.headline, 'In Card, the constructor is not written yet.');
    assert.match(report.next, /^In Card, write the constructor/);
  });

  it('is wrong, and no stage is, if it does not compile', async () => {
    const report = await cardAlone(CARD.replace('return number;', 'return number'));
    assert.deepEqual([marksOf(report), report.headline], ['??????', 'Card does not compile.']);
    assert.match(report.next, /line 21 of Card\.java/);
  });

  it('is wrong, not unwritten, if its constructor is void', async () => {
    const report = await cardAlone(CARD.replace('public Card()', 'public void Card()'));
    const { cause, explanation, locations } = leadOf(report);
    assert.deepEqual([cause, locations[0].code], [undefined, 'public void Card() {']);
    assert.match(explanation, /no return type/);
  });
});

describe('an empty file is told what to write first, and is not called right:', () => {
  for (const [game, name] of [
    ['mot', 'mot.py'],
    ['mystery21', 'Board.java'],
  ]) {
    it(name, async () => {
      const report = await judge(game, folderWith({ [name]: '' }));
      assert.deepEqual(
        [report.unfinished, /right so far/i.test(shortReport(report))],
        [true, false],
      );
      assert.match(report.next, /deal five cards|Make the 52 cards/);
    });
  }
});

describe('the starter, filled in a stage at a time, is right so far and then passes:', () => {
  // Mot's Card is a stage too, and the trick's deck shows only once it is displayed.
  for (const [game, stages, work, least] of [
    ['mot', MOT_STAGES, motWork, 1],
    ['mystery21', MYSTERY_STAGES, mysteryWork, 2],
  ]) {
    for (let count = least; count <= stages.length; count++) {
      it(`${game} up to ${stages[count - 1]}`, async () => {
        const report = await checkWork(game, work(stages.slice(0, count)));
        const left = stages.length - count;
        assert.equal(marksOf(report), '✓'.repeat(6 - left) + '–'.repeat(left));
        assert.match(report.headline, left > 0 ? /^Right so far: / : /^Every check passed/);
      });
    }
  }
});

describe('a bug in Card is one failure, whatever it does to the game:', () => {
  it('static fields', async () => {
    const folder = javaCard(
      ['private String color', 'static String color'],
      ['private int number', 'static int number'],
    );
    const report = await judge('mot', folder);
    assert.deepEqual([idsOf(report, 'failed'), report.notes], [['card-constructor'], []]);
    assert.match(leadOf(report).explanation, /`static` field/);
  });

  it('a setter that stores nothing, in a sentence and with no table', async () => {
    const { stdout } = await check('mot', [javaCard(['number = newNumber;', ''])], { json: false });
    assert.match(
      stdout,
      /^✗ Card: setNumber\(\d\) should turn red \d into red \d, but .*\n +Rule: /m,
    );
    assert.match(stdout, /\? Play [^]* 1 failed/);
  });

  it('a colour that is never dealt', async () => {
    const { lead, checks } = await reportOn({ bug: 'never deals yellow' });
    assert.deepEqual(
      [lead, checks.find(({ id }) => id === 'variety').follows],
      ['card-constructor', lead],
    );
  });
});

describe('a hand-out', () => {
  it('that is missing is offered, and Card is still checked', async () => {
    const folder = folderWith({ ...starter('mot', 'MotGame.java'), 'Card.java': CARD });
    const report = await judge('mot', folder);
    assert.deepEqual([marksOf(report), leadOf(report).lacksHandOut], ['✓?????', true]);
    assert.match(report.headline, /hand-out Grid\.java/);
    assert.match(report.next, /mot start mot/);
    const lines = leadOf(report).locations.map(({ line }) => line);
    assert.deepEqual(lines, [...new Set(lines)]);
  });

  it('Square that is printed without a toString is the next thing to write', async () => {
    const files = starter('mystery21', 'Board.java', 'Canvas.java', 'Square.java');
    const printing = 'System.out.println(new Square(0, 0, 60, "red", false, "1"));';
    files['Board.java'] = files['Board.java'].replace('// Display', `${printing} //`);
    const report = await judge('mystery21', folderWith(files));
    assert.deepEqual([report.unfinished, report.lead], [true, 'deck-display']);
    assert.match(report.next, /^In Square, write a method named exactly toString/);
  });
});
