import assert from 'node:assert/strict';
import { leadOf } from '../stages';
import { assertExplains, marked, once, pythonCrashes } from './compiling';
import { folderWith, javaCard, judgeFully } from './helpers';

const CARD = 'class Card:\n    def __init__(self):\n        self.color = "red"\n';

// prettier-ignore
const PYTHON = [
  ['count = 1\nprint(count + Count) @', /Did you mean `count`\? Capital/],
  ['numéro = 1\nprint(numéro + Numéro) @', /Did you mean `numéro`/],
  ['random.randint(1, 9) @', /needs `import random`/],
  ['import random\nrandint(1, 9) @', /called as `random\.randint`/],
  ['lost = false @', /Did you mean `False`/],
  ['def deal():\n    cards = []\ndeal()\nprint(cards) @', /exists only inside `deal`/],
  ['show() @\ndef show():\n    pass', /not defined until line 2, which has not run yet/],
  ['count = 1\ndef draw():\n    count += 1 @\ndraw()', /begin with `global count`/],
  [`${CARD}    def name(self):\n        return color @\nCard().name()`, /written `self\.color`/],
  [`${CARD}    def name(): @\n        pass\nCard().name()`, /no parameter `self`/],
  [`${CARD}Card().colour @`, /The name `color` is spelt almost/],
  ['class Card:\n    def __init__(self):\n        color = 1 @\nCard().color', /without `self\.` before it/],
  ['class Card:\n    def _init_(self, n): @\n        pass\nCard(1)', /exactly `__init__`/],
  [`${CARD}    def __str__(self): @\n        pass\nstr(Card())`, /has to return a string/],
  ['def fits(a, b):\n    pass\nfits(1) @', /takes 2 values \(`a`, `b`\), but this call gives it 1/],
  ['cards = []\ncards.add(1) @', /grows with `append`/],
  ['cards = [1]\ncards[2 / 2] @', /`2 \/ 2` is a number with a fraction.*`\/\/`/],
  ['cards = [1]\ncards(0) @', /`cards` is a whole list, so it cannot be called/],
  ['for i in 5: @\n    pass', /needs `range`/],
  ['card = (1, 2)\ncard[0] = 3 @', /`card` is a tuple, whose items cannot be changed/],
  ['" ".join([1]) @', /joins only strings/],
  ['int("") @', /empty string/],
  ['[1].remove(0) @', /`pop` takes a position/],
  ['a, b = 1, 2, 3 @', /number of names/],
  ['{}["color"] @', /key `'color'`/],
  ['def play():\n    play() @\nplay()', /calls the code that it is part of/],
  ['import Random @', /Did you mean `random`\? Capital/],
];

describe("Python's exception is explained from the code alone:", () => {
  const examples = PYTHON.map(([source]) => marked(source));
  const found = once(() => pythonCrashes(examples.map(({ text }) => `${text}\n`)));
  PYTHON.forEach(([, expected], at) =>
    it(String(expected), () => assertExplains(found()[at], examples[at], expected)),
  );
});

const inJava = (body) =>
  `import java.util.*;\npublic class Mystery21 {\npublic static void main(String[] args) {\n${body}\n}\n}\n`;

describe('a crash or a hang is explained with its values:', () => {
  // prettier-ignore
  for (const [file, source, expected] of [
    ['Mystery21.java', inJava('int[] deck = new int[52], table = new int[21];\nfor (int i = 0; i < 52; i++)\ntable[i] = deck[i + 1]; @'), /^`table` has positions 0 to 20, but `i` is 21\.$/],
    ['Mystery21.java', inJava('String[] deck = {"r1", null};\nfor (int i = 0; i < 2; i++)\nSystem.out.print(deck[0].length() + deck[i].length()); @'), /^`deck\[i\]` is `null` when `i` is 1/],
    ['Mystery21.java', inJava('for (int i = 0; i < 2; i++) {\nScanner in = new Scanner(System.in);\nif (i > 0) in.nextLine();\nin.close(); @\n}'), /`in\.close\(\)` on line 7 has closed the keyboard input/],
    ['Mystery21.java', inJava('int count = 0, other = 0;\nwhile (count < 5) { @\nfor (int i = 0; i < 3; i++) other++;\n}'), /line 5 never ends.*nothing inside the loop changes `count`\. On every turn, `count` is 0/],
    ['mystery21.py', 'deck, row = [1, 2, 3], 1\ndeck[row] = deck[row * 3] @\n', /`deck` has positions 0 to 2.*`row \* 3` is 3, since `row` is 1/],
    ['mystery21.py', 'row = "1"\nprint(f"{row}", row - 1) @\n', /`row` is a string \("1"\), and `1` is a whole number/],
    ['mystery21.py', 'def make():\n    deck = []\ndeck = make()\nprint(deck[0]) @\n', /`deck` is `None`.*comes from `make`/],
    ['mystery21.py', 'i = 0\nwhile i < 5: @\n    print(i)\n', /line 2 never ends.*On every turn, `i` is 0/],
    ['mystery21.js', 'const count = 1; @\ncount++;\n', /Line 2 changes `count`, which was declared with `const`/],
    ['mystery21.js', 'const deck = [];\nconsole.log(deck[0].color); @\n', /`color` of something that is `undefined`/],
  ]) {
    it(`${file}: ${expected}`, async () => {
      const example = marked(source);
      const report = await judgeFully('mystery21', folderWith({ [file]: example.text }), { timeLimit: 1 });
      assertExplains(leadOf(report), example, expected);
      assert.doesNotMatch(report.headline, /Error|Exception/);
    });
  }

  it("inside Card, on its own line and not on the method's heading", async () => {
    const report = await judgeFully(
      'mot',
      javaCard(['generator.nextInt(4)', 'generator.nextInt(4) + 1']),
    );
    const { explanation, locations } = leadOf(report);
    assert.match(explanation, /`COLORS` has positions 0 to 3.*`generator\.nextInt\(4\) \+ 1` is 4/);
    assert.match(locations[0].code, /^color = COLORS/);
  });
});
