import assert from 'node:assert/strict';
import { ASSIGNMENTS } from '../../../src/assignments/assignments';
import { correctionsOf } from '../../../src/check/explain/errors/oneCharacter';
import { SourceText } from '../../../src/check/explain/syntax/sourceText';
import { Scorecard } from '../../../src/check/judge/scorecard';
import { outcomeOf } from '../../../src/grade/marks/outcome';
import { TROUBLE, UNBUILT } from '../../../src/run/findings';
import { reportWith } from './reports';

describe('feedback', () => {
  it('says what works, then each mistake once, and then what is left to write', () => {
    const { feedback } = outcomeOf(
      reportWith('mot', {
        'card-equals': 'broken-rule',
        'move-first': 'broken-rule',
        'move-middle': 'broken-rule',
        ending: 'not-written',
      }),
    );
    assert.deepEqual(feedback.match(/^\S.*:$/gm), [
      'What works:',
      'Mistake 1 of 2:',
      'Mistake 2 of 2:',
      'What is left to write:',
    ]);
    assert.match(
      feedback,
      /^What works:\n {2}The Card stage passes 5 of the 6 checks\.\n {2}Five cards are dealt\./,
    );
    assert.match(
      feedback,
      /The check "Plays from a middle position" fails too, probably for the same reason/,
    );
  });

  for (const [finding, mistake] of [
    [UNBUILT.compileError("';' expected"), 'The program does not compile'],
    [UNBUILT.badMain(), 'The main method is not public and static'],
    [TROUBLE.hang(15), 'The program stops answering'],
  ]) {
    it(`tells the teacher why a game never began: ${mistake}`, () => {
      const scorecard = new Scorecard(ASSIGNMENTS.mot);
      scorecard.record('runs', finding);
      assert.deepEqual(
        outcomeOf(scorecard.report()).mistakes.map(({ kind }) => kind),
        [mistake],
      );
    });
  }
});

describe('the first few corrections of one character', () => {
  // prettier-ignore
  for (const [dialect, typed, meant, isOfName = false] of [
    ['java', 'count++ // one more', 'count++; // one more'],
    ['java', 'if (a == 1 && (b || c) {}', 'if (a == 1 && (b || c)) {}'],
    ['java', 'if (count = 1) {}', 'if (count == 1) {}'],
    ['java', 'print("You won!);', 'print("You won!");'],
    ['java', 'print("cards: " count);', 'print("cards: "+ count);'],
    ['java', 'cards[i} = null;', 'cards[i] = null;'],
    ['java', 'system.out.println(a);', 'System.out.println(a);', true],
    ['java', 'card.getColour();', 'card.getColor();', true],
    ['java', 'card = cardgetColor();', 'card = card.getColor();', true],
    ['python', 'for i in range5): pass', 'for i in range(5): pass'],
    ['java', 'int[] a = {1, 2}', 'int[] a = {1, 2};'],
    ['c', 'for (i = 0, i < n; i++) {}', 'for (i = 0; i < n; i++) {}'],
    ['python', 'elif choice in cards', 'elif choice in cards:'],
    ['python', 'print(“Welcome")', 'print("Welcome")'],
  ]) {
    it(`turn ${typed} into ${meant}`, () => {
      const source = new SourceText('a', typed, dialect);
      const all = correctionsOf({ source, lines: [1], isOfName, others: 'getColor' });
      const texts = Array.from(all, ({ text }) => text).slice(0, 6);
      assert.ok(texts.includes(meant), texts.join('\n'));
    });
  }
});
