import assert from 'node:assert/strict';
import { join } from 'node:path';
import { mistakesIn } from '../../../src/check/report/report';
import { filesOf, zipOf } from '../../zips';
import { assertVerdict, check, folderWith, python, sourceOf, withBug } from '../helpers';
import { PYTHON } from './grading';

describe('mot check of a hand-in', () => {
  const zipAt = async (files) => join(folderWith({ 'Work.zip': await zipOf(files) }), 'Work.zip');

  it('takes a zip, and names its files as they are in it', async () => {
    const report = await check('mot', [await zipAt(filesOf(withBug('quits on -1'), 'Work/'))]);
    assertVerdict(report, 'fail', /after the input "-1"/);
    assert.deepEqual([report.program, report.marks], [join('Work', 'mot.py'), undefined]);
  });

  it('is unchecked for a zip that is refused', async () => {
    const zip = await zipAt({ 'mot.py': { content: PYTHON, password: 'secret' } });
    assertVerdict(await check('mot', [zip]), 'unchecked', /"mot.py" is encrypted/);
  });

  it('prefers work in any language to an untouched starter, which alone is only unfinished', async () => {
    const starter = filesOf('media/starter/mot');
    // Another release may have worded its comments otherwise.
    starter['MotGame.java'] = String(starter['MotGame.java']).replace('// Draw:', '// Drawing:');
    const beside = await check('mot', [await zipAt({ ...starter, 'old/mot.py': PYTHON })]);
    assert.deepEqual([beside.verdict, beside.program], ['pass', join('old', 'mot.py')]);
    const alone = await check('mot', [await zipAt(starter), '--points', '']);
    assert.deepEqual([alone.unfinished, alone.marks.points, alone.marks.byHand], [true, 0, 0]);
    assert.match(alone.remarks[0], /Only the starting files/);
  });

  it('leaves the game open where it found none that it could read', async () => {
    const card = sourceOf('mot/java-plain/Card.java');
    const juego = 'class Juego { public static void main(String[] a) {} }';
    for (const [files, points] of [
      [{ ...filesOf('media/starter/mot'), 'Card.java': card, 'Juego.java': juego }, 30],
      [{ 'mot.py': 'print("0: rojo cuatro")\ninput("Elige una carta: ")' }, undefined],
    ]) {
      const { marks } = await check('mot', [await zipAt(files), '--points', '']);
      assert.deepEqual([marks.points, marks.byHand], [points, 70]);
    }
  });

  it('names the line of each mistake, and not only of the first', async () => {
    const twoBugs = python(
      ['cards.append(Card())', 'cards.insert(1, Card())'],
      ['cards[pos] = cards[-1]', 'cards[pos] = Card()'],
    );
    const report = await check('mot', [await zipAt(filesOf(twoBugs))]);
    const lines = mistakesIn(report).map(({ locations }) => locations[0].code);
    assert.deepEqual(lines, ['cards.insert(1, Card())', 'cards[pos] = Card()']);
  });

  it('prints the points when it is given some', async () => {
    const { stdout } = await check('mot', [python(), '--points', 'play=30'], { json: false });
    assert.match(stdout, /Mot: pass.*\n\nPoints: 80 of 80\.\n {2}Deal +10 of 10\n/);
  });
});
