import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findSlips } from '../../src/check/explain/slips/findSlips';
import { withEdits } from '../../src/check/explain/syntax/sourceText';
import { decodeText } from '../../src/check/read/text';
import { javaCode, marked, once, pythonCodes } from './compiling';
import { PROGRAMS } from './helpers';

const inCard = (members) =>
  `class Card {\n  String color;\n  int number;\n  boolean lost;\n${members}\n}\n`;
const inMethod = (body) => inCard(`  void play(Card[] cards, String word) {\n${body}\n  }`);

function assertOnlySlip(code, { line }, expected) {
  const slips = findSlips(code);
  assert.deepEqual(
    slips.map(({ node }) => node.line),
    [line],
    slips.map(({ text }) => text).join('\n'),
  );
  assert.match(slips[0].text, expected);
  return slips[0];
}

describe("a slip is found in javac's tree, and its repair compiles and takes it away:", () => {
  // prettier-ignore
  for (const [source, expected] of [
    [inMethod('if (number > 1); { @\n}'), /`;` straight after this `if`/],
    [inMethod('while (number < 5); @\nnumber++;'), /`;` straight after this `while`/],
    [inMethod('if (lost) @\n  number++;\n  number++;'), /only the first statement belongs to this `if`/],
    [inMethod('if (lost = true) number++; @'), /does not test `lost`/],
    [inMethod('lost = word == "red"; @'), /are the same object/],
    [inMethod('word.toLowerCase(); @\ncolor = word;'), /line 6 throws away/],
    [inMethod('number = number++; @'), /puts that back/],
    [inMethod('number =+ 1; @'), /It is not `\+=`/],
    [inMethod('number = 1 + 9 * (int) Math.random(); @'), /cast to `int` makes it 0/],
    [inMethod('number = (int) (new java.util.Random().nextDouble()) * 9; @'), /cast to `int` makes it 0/],
    [inMethod('lost = number != 1 || number != 2 || number != 3; @'), /true whatever `number` is/],
    [inMethod('lost = !word.equals("1") || !word.equals("2"); @'), /true whatever `word` is/],
    [inMethod('lost = number < 1 && number > 9; @'), /false whatever `number` is/],
    [inMethod('switch (number) {\ncase 0: color = "red"; @\ncase 1: color = "blue";\n}'), /no `break`/],
    [inMethod('for (Card card : cards) card = new Card(); @'), /loop's own copy/],
    [inCard('  void draw(int count) {\n    count++; @\n  }'), /`count` is a parameter/],
    [inCard('  void Card() { @\n  }'), /no return type, not even `void`/],
    [inCard('  Card() {\n    int number = 1; @\n  }'), /hides the field/],
    [inCard('  void setNumber(int number) {\n    number = number; @\n    lost = number > 1;\n  }'), /`this\.number`/],
    [inCard('  void setNumber(int n) {\n    n = number; @\n    lost = n > 1;\n  }'), /variable on its left/],
    [inCard('  static int value; @\n  Card() { value = 1; }'), /all its objects share one `value`/],
    [inCard('  int getNumber() { return number; }\n  void setNumber(int n) { number = n; }\n  void play(Card[] cards) {\n    cards[0] = cards[1]; @\n  }'), /are the same object/],
  ]) {
    it(source.match(/.*(?= @)/)[0].trim(), async () => {
      const example = marked(source);
      const code = await javaCode({ 'Card.java': example.text });
      const { repair } = assertOnlySlip(code, example, expected);
      if (!repair) return;
      const repaired = await javaCode({ 'Card.java': withEdits(code.files[0], repair) });
      assert.deepEqual(findSlips(repaired).map(({ text }) => text), []);
    });
  }

  it('but not in code that only looks like one', async () => {
    const code = await javaCode({
      'Card.java': inCard(`
  Card() { int number = (int) (Math.random() * 9); this.number = number; } // (int) Math.random() * 9
  void setNumber(int number) { if (number >= 1 && number <= 9) this.number = number; }
  void play(String word, int n) {
    if (word != null && word.equals("if (lost);")) number = -1;
    while (n > 0) n--;
    do { number++; } while (number < 1 || number > 9);
  }`),
    });
    assert.deepEqual(
      findSlips(code).map(({ text }) => text),
      [],
    );
  });
});

// prettier-ignore
const PYTHON = [
  ['pos = input().strip() @\nif pos == 0: pass', /`input` always returns a string/],
  ['row = int(input())\nif row == "1": pass @', /compares a number with the string "1"/],
  ['if row == 1 or 2: pass @', /takes `2` as a separate test/],
  ['if row != 1 or row != 2: pass @', /true whatever `row` is/],
  ['lost == True @', /only compares/],
  ['count - 1 @', /throws it away/],
  ['cards.pop @', /A call needs `\( \)`/],
  ['deck = random.shuffle(deck) @', /puts `None` into `deck`/],
  ['def stuck(): pass\nif stuck: pass @', /the function itself and not its result/],
  ['rows = [[0] * 7] * 3 @', /one object in every position/],
  ['rows = [] * 3 @', /still one empty list/],
  ['class Card:\n    def _init_(self): pass @', /exactly `__init__`/],
  ['class Card:\n    def name(): return self.color @', /first parameter/],
  ['class Card:\n    def a(self): return self.n\n    def b(self):\n        n = 1 @', /Without `self\.`/],
  ['lost = False\ndef lose():\n    lost = True @', /new variable `lost` inside `lose`/],
];

describe("a slip is found in Python's tree:", () => {
  const examples = PYTHON.map(([source]) => marked(source));
  const codes = once(() => pythonCodes(examples.map(({ text }) => `# é 🃏\n${text}\n`)));
  PYTHON.forEach(([, expected], at) =>
    it(
      String(expected),
      () => void assertOnlySlip(codes()[at], { line: examples[at].line + 1 }, expected),
    ),
  );
});

describe('a correct program has no slip that would be named without proof:', () => {
  for (const program of [
    'mot/java-plain',
    'mot/java-eclipse',
    'mot/python',
    'mystery21/java-plain',
    'mystery21/java-reworded',
    'mystery21/python',
  ]) {
    it(program, async () => {
      const names = readdirSync(join(PROGRAMS, program), { recursive: true }).filter((name) =>
        /\.(java|py)$/.test(name),
      );
      const files = Object.fromEntries(
        names.map((name) => [
          basename(name),
          decodeText(readFileSync(join(PROGRAMS, program, name))),
        ]),
      );
      const [code] = program.endsWith('python')
        ? pythonCodes(Object.values(files))
        : [await javaCode(files)];
      assert.ok(code.find('if', 'for', 'each').length > 0);
      assert.deepEqual(
        findSlips(code)
          .filter(({ mayBeMeant }) => !mayBeMeant)
          .map(({ text }) => text),
        [],
      );
    });
  }
});
