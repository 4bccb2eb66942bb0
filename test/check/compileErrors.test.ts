import assert from 'node:assert/strict';
import { leadOf } from '../stages';
import { assertExplains, javaError, marked, once, pythonErrors } from './compiling';
import { folderWith, judge, sourceOf } from './helpers';

const CARD = sourceOf('mot/java-plain/Card.java');
const indented = (text, depth) => text.replace(/^(?=.)/gm, ' '.repeat(depth));
const inClass = (members) => `public class MotGame {\n${indented(members, 4)}\n}\n`;
const inMain = (body) =>
  inClass(
    `public static void main(String[] args) {\n    Card[] cards = new Card[9];\n    int count = 5;\n${indented(body, 4)}\n}`,
  );

// prettier-ignore
const JAVA = [
  [inMain('count++ @\ncount--;'), /^The statement on line 5 lacks the `;`/],
  [inMain('int n = 5 @\n// A comment.\n\nint m = 6;'), /line 5 lacks the `;`/],
  [inMain('for (int i = 0; i < 5; i++) {\n    count++; @\ncount--;\nif (count > 1) {\n    count = 0;\n}'), /`for` on line 5 seems to lack its closing `}`/],
  [inClass('void a()\n{\n    a(); @\n\nvoid b()\n{\n}'), /method `a` on line 2 seems to lack its closing/],
  [inMain('if (count > 1) {\n    count++; @\nelse {\n    count--;\n}'), /`if` on line 5 seems to lack its closing/],
  ['public class MotGame {\n    void a() {\n    } @\n', /class `MotGame` on line 1 seems to lack its closing/],
  [inMain('if (count > 1) @\n    count++;\n}'), /`if` on line 5 seems to lack its opening `{`/],
  [inMain('if (count > 1) {\n    count++;\n    } @\n}'), /an extra `}`/],
  [inMain('System.out.println(cards[0].getColor(); @'), /opens a `\(` that is never closed/],
  [inMain('System.out.println("WINNER); @'), /lacks one of its two quotes/],
  [inMain('System.out.println(“WINNER”); @'), /curly quote/],
  [inMain("String color = 'red'; @"), /Single quotes hold exactly one character/],
  [inMain('System.out.println("Cards: " count); @'), /A `\+` joins them/],
  [inMain('if (count > 1); { @\n} else {\n}'), /`;` after the condition on line 5/],
  [inMain('if (count > 1) @\n    count++;\n    count++;\nelse\n    count--;'), /has no `{ }`, so it ended after one statement/],
  [inMain('if (count > 1) {\n} else (count < 1) { @\n}'), /`else` takes no condition/],
  [inMain('if (count > 1) {\n} elif (count < 1) { @\n}'), /two words `else if`/],
  [inMain('if (count > 1 and count < 9) { @\n}'), /writes that as `&&`/],
  [inMain('if (count =< 1) { @\n}'), /The right order is `<=`/],
  [inMain('if (count < 0 || > 8) { @\n}'), /`>` here has nothing on its left/],
  [inMain('for (int i = 0, i < 5, i++) { @\n}'), /heading of a `for` has three parts/],
  [inMain('main(String[] args); @'), /is given only the values/],
  [inMain('main(args[]); @'), /without the `\[\]`/],
  [inMain('count == 4; @'), /`==` only compares/],
  [inMain('count = count + ; @'), /`\+` here has no value after it/],
  [inMain('public static void show() { @\n}'), /`show` begins inside another method/],
  [inClass('int count;\ncount = 5; @'), /is outside any method/],
  [inClass('public show() { @\n}'), /`show` has no return type/],
  [inClass('public Motgame() { @\n}'), /looks like a constructor, but the class is named `MotGame`/],
  [inClass('static void show(Card[] cards, count) { @\n}'), /`count` is only one word/],
  [inClass('static int one(); { @\n    return 1;\n}'), /`;` after the heading of `one`/],

  [inMain('count++;\nCount--; @'), /`Count` here\. Did you mean `count`\? Capital and small/],
  [inMain('int numCrads = 1; @\nnumCards++;\nnumCards++;'), /The name `numCrads` is spelt almost/],
  [inMain('for (int i = 0; i < 5; i++) {\n}\ncount = i; @'), /exists only until that block ends on line 6/],
  [inMain('for (i = 0; i < 5; i++) { @\n}'), /has to be declared, with its type/],
  [inClass('void a() {\n    int count = 1;\n}\nint b() {\n    return count; @\n}'), /exists only inside `a`/],
  [inMain('Scanner in = null; @'), /needs `import java\.util\.Scanner;`/],
  [`import java.utils.Scanner; @\n${inClass('')}`, /The name `java\.util\.Scanner` is spelt almost/],
  [inMain('system.out.println(); @'), /Did you mean `System`\? Capital/],
  [inMain('string color; @'), /Did you mean `String`/],
  [inMain('cards[0].setColor(red); @'), /it needs quotes/],
  [inMain('cards[0] = Card(); @'), /write `new` before/],
  [inMain('count = cards[0].getNumber; @'), /`getNumber` is a method, and a call of it needs `\( \)`/],
  [inMain('cards[0].getColour(); @'), /The name `getColor` is spelt almost/],
  [inMain('cards.getColor(); @'), /`cards` is a whole array/],
  [inMain('count = cards.length(); @'), /length of an array is written `\.length`/],
  [inMain('if (count = 1) { @\n}'), /One `=` assigns, and `==` compares/],
  [inMain('count = Math.random() * 9; @'), /fraction.*`count` can hold only a whole number.*cast/],
  [inMain('count = args[0]; @'), /is a string.*`Integer\.parseInt`/],
  [inMain('if (args[0] == 1) { @\n}'), /`args\[0\]` is a string.*`1` is a whole number/],
  [inMain('if (1 <= count <= 9) { @\n}'), /cannot chain comparisons/],
  [inMain('if (count == 1 || 2) { @\n}'), /Each side of `\|\|` has to be a whole test/],
  [inMain('if (count.equals(1)) { @\n}'), /has no methods.*compared with `==`/],
  [inMain('cards[0].setNumber(); @'), /takes 1 value \(`int newNumber`\), but this call gives it no values/],
  [inMain('cards[0] = new Card("red", 1); @'), /constructor of `Card` takes no values/],
  [inMain('cards[0].getNumber() = 1; @'), /left side of `=` has to be a variable/],
  [inMain('count = cards[0].number; @'), /`number` is `private`/],
  [inMain('Card.getColor(); @'), /cannot be used on the class `Card` itself/],
  [inClass('public static void main(String[] a) {\n    show();\n}\nvoid show() { @\n}'), /`show` is not `static`/],
  [inMain('int count = 6; @'), /already a variable `count` on line 4/],
  [inMain('boolean lost; @\nif (lost) {\n}'), /`lost` is used on line 6.*no value yet/],
  [inMain('final int n = 1; @\nn++;'), /declared `final`/],
  [inClass('boolean stuck(int n) {\n    if (n > 1) return true;\n} @'), /can reach its last `}` without a `return`/],
  [inClass('void count() {\n    return 1; @\n}'), /declared `void`, so it cannot return a value/],
  [inMain('return;\ncount++; @'), /Line 6 can never run/],
  [inMain('break; @'), /only inside a loop/],
  [inMain('Thread.sleep(1); @'), /can throw `InterruptedException`/],
  [inMain('java.util.ArrayList<int> list; @'), /the class is `Integer`/],
  [inMain('java.util.List<Card> list = null;\nlist[0] = null; @'), /works only on an array/],
  [inClass('String toString() { @\n    return "";\n}'), /has to be `public` too/],
  ['public class Motgame { @\n}\n', /file named exactly `Motgame\.java`/],
];

describe('an error of javac is explained on the line to change:', () => {
  for (const [source, expected] of JAVA) {
    it(String(expected), async () => {
      const example = marked(source);
      assertExplains(
        await javaError({ 'MotGame.java': example.text, 'Card.java': CARD }),
        example,
        expected,
      );
    });
  }

  it('with the line endings, tabs and letters of any editor', async () => {
    const example = marked(inMain('// Élève 🃏 {\nString s = "🃏}";\ncount = cuont; @'));
    const text = example.text.replaceAll('\n', '\r\n').replaceAll('    ', '\t');
    const found = await javaError({ 'MotGame.java': text, 'Card.java': CARD });
    assertExplains(found, example, /The name `count` is spelt almost/);
    const { from, to } = found.locations[0].error;
    assert.equal(text.split('\r\n')[example.line - 1].slice(from, to), 'cuont');
  });

  it("and so is each later one, with javac's own words kept", async () => {
    const found = await javaError({
      'MotGame.java': inMain('cuont++;\nif (count = 1) {}\ncuont--;'),
      'Card.java': CARD,
    });
    assert.deepEqual(
      found.locations.map(({ line, error }) => [line, error.text.slice(0, 11)]),
      [
        [5, 'Java does n'],
        [6, '`count = 1`'],
      ],
    );
    assert.match(found.transcript, /MotGame\.java:5: error: cannot find symbol/);
  });
});

// prettier-ignore
const PYTHON = [
  ['if count > 0 @\n    pass', /block with `if`, so it has to end in `:`/],
  ['def show(cards) @\n    pass', /block with `def`/],
  ['for card in cards[1:] @\n    pass', /block with `for`/],
  ['if count = 1: @\n    pass', /single `=`/],
  ['if a:\n    pass\nelse if b: @\n    pass', /one word `elif`/],
  ['if a:\n    pass\nelse b > 1: @\n    pass', /`else` takes no condition/],
  ['if a:\n    pass\nprint()\nelse: @\n    pass', /`else` has no `if`/],
  ['if a && b: @\n    pass', /the word `and`/],
  ['count++ @', /use `\+= 1`/],
  ['print "WINNER" @', /`print` is a function/],
  ['print(str(1) @\ncount = 1', /Line 1 opens a `\(` that is never closed/],
  ['cards = [1, 2) @', /needs a `]` to close it/],
  ["print('It isn't here') @", /lacks one of its two quotes/],
  ['print("Cards:" count) @', /A `\+` joins them/],
  ['print(a b) @', /Something is missing before `b`/],
  ['def f():\n    retrun 1 @', /The name `return` is spelt almost/],
  ['cards(0) = 1 @', /left side of `=` has to be a variable/],
  ['return 1 @', /not inside a function/],
  ['if a:\n    break @', /only inside a loop/],
  ['if a:\nprint() @', /has to be indented further/],
  ['a = 1\n    b = 2 @', /does not begin a block/],
  ['def f():\n    a = 1\nb = 2 @\n    c = 3', /Line 3 is indented less/],
  ['if a:\n    b = 1\n   c = 2 @', /indented by 3 spaces/],
  ['if a:\n\tb = 1\n        c = 2 @', /mix tabs and spaces/],
];

describe("an error in Python's syntax is explained on the line to change:", () => {
  const examples = PYTHON.map(([source]) => marked(source));
  const found = once(() => pythonErrors(examples.map(({ text }) => `${text}\n`)));
  PYTHON.forEach(([, expected], at) =>
    it(String(expected), () => assertExplains(found()[at], examples[at], expected)),
  );
});

const inC = (body) =>
  `#include <stdio.h>\nint main(void) {\n    int count = 5;\n${indented(body, 4)}\n    return 0;\n}\n`;

describe('a whole check has a compile error, and no stage is wrong, in', () => {
  // prettier-ignore
  for (const [file, source, expected] of [
    ['mot.py', 'print("Mot")\nif True @\n    pass\n', /end in `:`/],
    ['mot.js', 'if (true) {\n  console.log("Mot"); @\nconsole.log();\n', /`if` on line 1 seems to lack its closing/],
    ['mot.js', 'let count = 1;\nlet count = 2; @\n', /already something named `count`/],
    ['mot.c', inC('count++ @\ncount--;'), /line 4 lacks the `;`/],
    ['mot.c', inC('Count++; @'), /Did you mean `count`\? Capital/],
    ['mot.c', inC('show(count); @'), /`show`/],
    ['mot.cpp', 'int main() {\n    std::cout << 1; @\n}\n', /needs `#include <iostream>`/],
    ['MotGame.java', inClass('private static void main(String[] args) { @\n}'), /heading lacks `public`/],
  ]) {
    it(`${file}: ${expected}`, async () => {
      const example = marked(source);
      const report = await judge('mot', folderWith({ [file]: example.text }));
      assertExplains(leadOf(report), example, expected);
      assert.equal(leadOf(report).stage, '');
      assert.ok(report.stages.every(({ status }) => status !== 'wrong'));
    });
  }
});
