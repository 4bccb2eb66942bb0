import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { motSlips } from '../../src/assignments/mot/slips';
import { readJava } from '../../src/run/languages/java/javaSource';

const file = 'test/programs/mot/java-plain/Card.java';
const CARD = readFileSync(file, 'utf8');
const NUMBER = 'generator.nextInt(9) + 1';

/** Each slip that is found after these edits, with the text of its line. */
function slipsAfter(...edits) {
  const text = edits.reduce((source, [find, replace]) => {
    assert.ok(source.includes(find), find);
    return source.replaceAll(find, replace);
  }, CARD);
  return motSlips([{ file, code: readJava(file, text).code }]).map(
    ({ hint, place }) => `${hint} @ ${text.split('\n')[place.line - 1].trim()}`,
  );
}

describe('a slip in Java', () => {
  // prettier-ignore
  for (const [find, replace, expected] of [
    ['private String color', 'private static String color', /static field.* @ private static String color/],
    ['private int number', 'static int count, number', /static field.* @ static int count/],
    ['public Card()', 'public void Card ()', /no return type.* @ public void Card/],
    ['number = generator', 'int number = generator', /second variable named number.* @ int number/],
    ['color = COLORS[g', 'String color = COLORS[g', /second variable named color.* @ String color/],
    ['newNumber', 'number', /second variable named number.* @ number = number;/],
    ['number = newNumber', 'newNumber = number', /on its left.* @ newNumber = number;/],
    [NUMBER, '(int) Math.random() * 9 + 1', /cast to int.* @ number = /],
    [NUMBER, '1 + 9 * (int)Math.random()', /cast to int.* @ number = /],
    [NUMBER, '(int) (Math.random()) * 9 + 1', /cast to int.* @ number = /],
    [NUMBER, '(int) generator.nextDouble() * 9 + 1', /cast to int.* @ number = /],
    ['COLORS[i].equals(newColor)', 'COLORS[i] == newColor', /one object.* @ if \(COLORS/],
    ['color.equals(other.color)', 'color == other.color', /one object.* @ return color ==/],
  ]) {
    it(`is found in ${replace}`, () => {
      const slips = slipsAfter([find, replace]);
      assert.equal(slips.length, 1, slips.join('\n'));
      assert.match(slips[0], expected);
    });
  }

  it('is not found in code that only looks like one', () => {
    for (const edits of [
      [[NUMBER, '(int) (Math.random() * 9) + 1']],
      [[NUMBER, `${NUMBER} /* not (int) Math.random() * 9 */`]],
      [
        ['number = newNumber', 'this.number = newNumber'],
        ['newNumber', 'number'],
      ],
      [[`number = ${NUMBER};`, `int number = ${NUMBER}; this.number = number;`]],
      [['COLORS[i].equals(newColor)', 'newColor != null && COLORS[i].equals(newColor)']],
    ]) {
      assert.deepEqual(slipsAfter(...edits), []);
    }
  });
});
