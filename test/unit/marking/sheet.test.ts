import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MarkedFolder } from '../../markedFolder';
import { filesOf } from '../../zips';
import { reportWith, RIGHT, UNBUILT, WRONG } from './reports';

const CLASS = { 'Élève 1/Main.java': RIGHT, 'three/Main.java': UNBUILT, 'two/Main.java': WRONG };
const GAME = { deal: '10', draw: '7.5', refuse: '0', play: '20', ending: '15' };
const COMMENT = '“Très bien” – it’s close;\nsee me, please';

/** The class, with a typed stage, adjustment, comment and column. */
async function typedClass() {
  const folder = new MarkedFolder();
  await folder.markWith(CLASS);
  folder.type({ three: GAME, two: { adjust: '-2.5', comment: COMMENT, seen: '007' } });
  return folder;
}
const MARKS = { 'Élève 1': '100', three: '82.5', two: '94.64' };

describe("the class's summary", () => {
  it('does not call a program unfinished when its game was not recognised', async () => {
    const unfinished = reportWith('mot', { ending: 'not-written' });
    const summary = await new MarkedFolder().markWith({
      'one/Main.java': unfinished,
      'two/Main.java': { ...unfinished, isGameUnseen: true },
      'three/Main.java': WRONG,
    });
    assert.match(
      summary,
      /^Mot: 3 hand-ins\. 0 pass, 3 fail, 0 unchecked\. Of those that fail, 1 is only unfinished\. In 1 of those that fail, the checker found no game/,
    );
  });
});

describe('grades.csv', () => {
  it('begins with the released columns, and opens in Excel', async () => {
    const folder = new MarkedFolder();
    await folder.markWith(CLASS);
    assert.deepEqual(
      folder
        .text('grades.csv')
        .replace(/v1\/.*/g, '…')
        .split('\r\n')
        .slice(0, 3),
      [
        '\uFEFFstudent,verdict,points,by_hand,out_of,card,deal,draw,refuse,play,ending,program,summary,id,adjust,comment,mark,checker',
        'Élève 1,pass,100,0,100,30,10,10,15,20,15,Main.java,Every check passed.,,,,100,…',
        'three,fail,30,70,100,30,,,,,,Main.java,It went wrong.,,,,,…',
      ],
    );
  });

  it('takes what was typed into the mark and the feedback, run after run', async () => {
    const folder = await typedClass();
    for (let run = 0; run < 2; run++) {
      await folder.markWith(CLASS);
      assert.deepEqual(folder.column('mark'), MARKS);
      const { comment, seen, adjust } = folder.row('two');
      assert.deepEqual([comment, seen, adjust], [COMMENT, '007', '-2.5']);
    }
    assert.match(
      folder.feedback('three'),
      /Points: 82.5 of 100\.\n[^]*Draw +7.5 of 10, from your teacher/,
    );
    assert.match(
      folder.feedback('two'),
      /took off 2.5 points\.\nYour mark is 94.64 of 100\.\n\nFrom your teacher:\n {2}“Très bien”.*\n {2}see me/,
    );
    assert.doesNotMatch(folder.feedback('two'), /007/);
  });

  const inWindows1252 = (text) =>
    Buffer.from(
      text.replace(/[“”–’]/g, (sign) => '\x93\x94\x96\x92'['“”–’'.indexOf(sign)]),
      'latin1',
    );
  const withDecimalCommas = (row) =>
    Object.fromEntries(
      Object.entries(row).map(([name, cell]) => [name, cell.replace(/^(-?\d+)\./, '$1,')]),
    );
  const rewriting = (change) => (folder) =>
    writeFileSync(folder.sheet, change(folder.text('grades.csv')));
  // prettier-ignore
  for (const [how, save, delimiter = ','] of [
    ['sorted', (folder) => folder.save(folder.rows().reverse())],
    ['with its columns in another order', (folder) => folder.save(folder.rows().map((row) => Object.fromEntries(Object.entries(row).reverse())))],
    ['with semicolons and decimal commas', (folder) => folder.save(folder.rows().map(withDecimalCommas), { delimiter: ';' }), ';'],
    ['with tabs', (folder) => folder.save(folder.rows(), { delimiter: '\t' }), '\t'],
    ['in Windows-1252', rewriting(inWindows1252)],
    ['in UTF-16', rewriting((text) => Buffer.from(`\uFEFF${text}`, 'utf16le'))],
    ['with empty rows', rewriting((text) => `${text.replace('\nthree', '\n\n,,,\nthree')},,,,\n\n`)],
    ['with capitals in its header', rewriting((text) => text.replace(',adjust,', ', Adjust ,').replace(',draw,', ',DRAW,'))],
    ['with a name that its encoding could not hold', rewriting((text) => text.replace('Élève', '?l?ve'))],
    ['without the column checker', (folder) => folder.save(folder.rows().map((row) => ({ ...row, checker: '' })))],
  ]) {
    it(`reads the same ${how}`, async () => {
      const folder = await typedClass();
      save(folder);
      await folder.markWith(CLASS);
      const marks = Object.entries(folder.column('mark', { delimiter }));
      const sign = delimiter === ';' ? ',' : '.';
      assert.deepEqual(marks.sort(), Object.entries(MARKS).map(([name, mark]) => [name, mark.replace('.', sign)]).sort());
      assert.equal(folder.column('comment', { delimiter }).two, COMMENT);
      assert.doesNotMatch(folder.feedback('two') + folder.feedback('Élève 1'), /from your teacher/);
    });
  }

  it("keeps the teacher's order, titles and rows, and adds a late student last", async () => {
    const folder = await typedClass();
    folder.save([...folder.rows().reverse(), { student: 'Mean', mark: '92.4' }]);
    writeFileSync(folder.sheet, `Section A\n${folder.text('grades.csv')}`);
    const summary = await folder.markWith({ 'a late one/Main.java': RIGHT });
    assert.match(folder.text('grades.csv'), /^\uFEFFSection A\r\nstudent,/);
    assert.deepEqual(Object.entries(folder.column('mark', { from_line: 2 })), [
      ...Object.entries(MARKS).reverse(),
      ['Mean', '92.4'],
      ['a late one', '100'],
    ]);
    assert.match(summary, /belong to no hand-in, and stay as they are:\n +Mean\n/);
  });

  it('keeps a typed mark under a changed hand-in, and says so until more is typed', async () => {
    const folder = await typedClass();
    const changed = { ...CLASS, 'three/Main.java': RIGHT, 'Élève 1/Main.java': WRONG };
    for (let run = 0; run < 2; run++) {
      const summary = await folder.markWith(changed);
      assert.deepEqual(folder.column('mark'), { ...MARKS, 'Élève 1': '97.14' });
      assert.deepEqual(summary.match(/\S+(?=: The hand-in has changed since you typed)/g), [
        'three',
      ]);
    }
    folder.type({ three: { draw: '', refuse: '' } });
    assert.doesNotMatch(await folder.markWith(changed), /has changed/);
    assert.equal(folder.row('three').mark, '100');
    // The typed 20 now equals the checker's, and is still the teacher's.
    await folder.markWith({ 'three/Main.java': WRONG });
    assert.equal(folder.row('three').play, '20');
  });

  it('does not take an old copy, saved over it, for typing', async () => {
    const folder = await typedClass();
    const stillOpen = readFileSync(folder.sheet);
    const later = { 'Élève 1/Main.java': WRONG, 'late/Main.java': RIGHT };
    await folder.markWith(later);
    writeFileSync(folder.sheet, stillOpen);
    await folder.markWith({ 'two/Main.java': WRONG });
    assert.deepEqual(folder.column('mark'), { ...MARKS, 'Élève 1': '97.14', late: '100' });
  });

  it('gets back a row, with what was typed in it, that an old copy or a deletion took away', async () => {
    const folder = await typedClass();
    const stillOpen = readFileSync(folder.sheet);
    await folder.markWith({ 'late/Main.java': RIGHT });
    folder.type({ late: { adjust: '-10', extra: 'ill' } });
    await folder.markWith(CLASS);
    for (const lose of [() => writeFileSync(folder.sheet, stillOpen), () => rmSync(folder.sheet)]) {
      lose();
      await folder.markWith(CLASS);
      assert.deepEqual(
        [folder.column('mark'), folder.row('late').extra],
        [{ ...MARKS, late: '90' }, 'ill'],
      );
    }
  });

  it('keeps the share of a typed total when the points change', async () => {
    const folder = new MarkedFolder();
    await folder.markWith(CLASS);
    folder.type({ three: { mark: '60' }, two: { points: '99' } });
    await folder.markWith(CLASS, { points: 'play=120' });
    await folder.markWith(CLASS);
    assert.deepEqual(folder.column('mark'), { 'Élève 1': '200', three: '120', two: '198' });
  });

  it('drops nothing silently that was typed into a cell of ours', async () => {
    const folder = new MarkedFolder();
    await folder.markWith(CLASS);
    folder.type({
      three: { by_hand: '40' },
      two: { mark: '60', adjust: '-10' },
      'Élève 1': { summary: 'Every check passed. Ask about this', adjust: '10' },
    });
    for (let run = 0; run < 2; run++) {
      const summary = await folder.markWith(CLASS);
      assert.match(
        summary,
        /three: The cell "by_hand" holds "40", but that column only counts the points that are left/,
      );
      assert.match(
        summary,
        /two: The cell "adjust" holds "-10", but you have typed the final mark too/,
      );
      assert.match(summary, /Élève 1: The points in "adjust" take the mark above 100/);
      assert.deepEqual(folder.column('notes'), { 'Élève 1': 'Ask about this', three: '', two: '' });
    }
    folder.type({ two: { adjust: '' } });
    await folder.markWith(CLASS);
    assert.equal(folder.row('two').mark, '60');
  });

  it('lets a typed total stand, but not one that only adds up the stages', async () => {
    const folder = new MarkedFolder();
    await folder.markWith(CLASS);
    folder.type({
      three: { mark: '0' },
      two: { points: '90' },
      'Élève 1': { card: '20', points: '90', mark: '90' },
    });
    await folder.markWith(CLASS);
    folder.type({ 'Élève 1': { card: '25' } });
    await folder.markWith(CLASS);
    assert.deepEqual(folder.column('mark'), { 'Élève 1': '95', three: '0', two: '90' });
    assert.match(folder.feedback('three'), /^Mot: three\n\nYour mark is 0 of 100\.\n\n/);
  });

  it('names a cell that is no number, keeps it, and gives that row no mark', async () => {
    const folder = await typedClass();
    folder.type({ two: { play: '15/20' }, three: { deal: '100' } });
    const summary = await folder.markWith(CLASS);
    assert.match(summary, /two: The cell "play" holds "15\/20", which is not a number\./);
    assert.match(summary, /three: The cell "deal" holds "100", but it must be from 0 to 10\./);
    assert.deepEqual(folder.column('mark'), { ...MARKS, two: '', three: '' });
    assert.deepEqual([folder.row('two').play, folder.row('three').deal], ['15/20', '100']);
  });

  it('follows other points, remembers them, and scales a game without Card', async () => {
    const folder = new MarkedFolder();
    const python = { 'py/mot.py': reportWith('mot', {}, 'mot.py'), 'two/Main.java': WRONG };
    await folder.markWith(python);
    assert.deepEqual(folder.column('mark'), { py: '100', two: '97.14' });
    await folder.markWith(python, { points: 'play=70,style=10' });
    assert.deepEqual(folder.column('mark'), { py: '', two: '' });
    folder.type({ py: { style: '10' }, two: { style: '5' } });
    await folder.markWith(python);
    assert.deepEqual(folder.column('mark'), { py: '160', two: '145' });
  });

  it('leaves a stage empty that is partly open, so that any number can be typed', async () => {
    const folder = new MarkedFolder();
    const limited = { 'one/Main.java': reportWith('mot', { win: 'limit' }) };
    await folder.markWith(limited);
    assert.deepEqual([folder.row('one').ending, folder.row('one').points], ['', '96.25']);
    assert.match(
      folder.row('one').summary,
      /Ending stage has 11.25 points so far, and 3.75 more to mark by hand/,
    );
    folder.type({ one: { ending: '11.25' } });
    await folder.markWith(limited);
    assert.equal(folder.row('one').mark, '96.25');
  });

  const swapped = ([a, b, c]) => [a, { ...b, student: c.student }, { ...c, student: b.student }];
  // prettier-ignore
  for (const [what, spoil, message] of [
    ['only its names are sorted', (folder) => folder.save(swapped(folder.rows())), /Row 3 .* "two", but its cell "checker" belongs to "three"/],
    ['a row is there twice', (folder) => folder.save([...folder.rows(), folder.row('two')]), /Rows 4 and 5 .* both belong to "two"/],
    ['a column is there twice', rewriting((text) => text.replace('seen', 'Mark')), /2 columns named "mark"/],
    ['it has lost its header', rewriting((text) => text.replace('student', 'name')), /no column named "student"/],
    ['a quote is never closed', rewriting((text) => `${text}"`), /cannot be read as CSV/],
    ['it is a workbook', rewriting(() => 'PK\x03\x04'), /Save the sheet as CSV/],
    ['a newer mot has marked it', (folder) => writeFileSync(join(folder.out, 'records/class.json'), '{"version":2}'), /newer version of mot/],
  ]) {
    it(`stops the run, which changes nothing, if ${what}`, async () => {
      const folder = await typedClass();
      spoil(folder);
      const before = filesOf(folder.out);
      await assert.rejects(folder.markWith({ 'late/Main.java': RIGHT }), message);
      assert.deepEqual(filesOf(folder.out), before);
    });
  }

  it("is not mixed with another game's", async () => {
    const folder = await typedClass();
    await assert.rejects(folder.markWith(CLASS, { game: 'mystery21' }), /holds the marks of Mot/);
  });

  it('has no formula, whether a spreadsheet splits at commas or at semicolons', async () => {
    const names = ['=1+1', '+a', '-a', '@SUM(A1)', ' =1', 'a;=1'];
    const report = { ...RIGHT, program: '=A1.java', headline: '=HYPERLINK("a");@b' };
    const folder = new MarkedFolder();
    const all = Object.fromEntries(names.map((name) => [`${name}/Main.java`, report]));
    await folder.markWith(all);
    folder.type({ "'+a": { comment: '- good work' } });
    await folder.markWith(all);
    await folder.markWith(all);
    assert.equal(folder.rows().length, names.length);
    for (const cell of folder
      .rows()
      .flatMap(Object.values)
      .flatMap((text) => text.split(';'))) {
      assert.doesNotMatch(cell, /^[\s"]*[=+@-]/);
    }
    assert.match(folder.feedback('+a'), /\n {2}- good work\n/);
  });
});

describe("a marked class's folder", () => {
  it('has a feedback file for each row, under a name that every system allows', async () => {
    const folder = new MarkedFolder();
    const long = '語'.repeat(70);
    await folder.markWith({
      'a_100_1_mot.py': RIGHT,
      'A_101_2_mot.py': RIGHT,
      'CON_102_3_mot.py': RIGHT,
      [`${long}/mot.py`]: RIGHT,
    });
    assert.deepEqual(readdirSync(join(folder.out, 'feedback')).sort(), [
      'A (101).txt',
      'CON_.txt',
      'a (100).txt',
      `${'語'.repeat(60)}.txt`,
    ]);
  });

  it('keeps a copy of each file that a person changed, and of no other', async () => {
    const folder = new MarkedFolder();
    await folder.markWith(CLASS);
    await folder.markWith({ 'two/Main.java': RIGHT });
    assert.ok(!readdirSync(folder.out).includes('earlier-1'));
    folder.type({ two: { summary: 'My own words' } });
    writeFileSync(join(folder.out, 'feedback/two.txt'), 'Well done');
    const changed = {
      'feedback/two.txt': Buffer.from('Well done'),
      'grades.csv': readFileSync(folder.sheet),
    };
    await folder.markWith(CLASS);
    assert.deepEqual(filesOf(join(folder.out, 'earlier-1')), changed);
  });

  it('keeps typed marks even if its records are lost', async () => {
    const folder = await typedClass();
    await folder.markWith(CLASS);
    rmSync(join(folder.out, 'records'), { recursive: true });
    await folder.markWith({ ...CLASS, 'Élève 1/Main.java': WRONG });
    assert.deepEqual(folder.column('mark'), { ...MARKS, 'Élève 1': '97.14' });
  });

  it('keeps the later attempt when an older download is given', async () => {
    const folder = new MarkedFolder();
    await folder.markWith({ 'one_3143_1000_Main-1.java': RIGHT });
    await folder.markWith({ 'one_3143_999_Main.java': WRONG });
    assert.equal(folder.row('one').mark, '100');
  });

  it("moves a row to a student's new name, but never to a namesake", async () => {
    const folder = new MarkedFolder();
    const from = (name, id) => ({ [`${name}_${id}_assignsubmission_file/Main.java`]: WRONG });
    await folder.markWith(from('Participant', 7));
    folder.type({ Participant: { adjust: '1' } });
    await folder.markWith(from('Student 04', 7));
    await folder.markWith(from('Student 04', 6));
    assert.deepEqual(folder.column('mark'), {
      'Student 04 (6)': '97.14',
      'Student 04 (7)': '98.14',
    });
  });

  it('says which file cannot be written, and loses nothing', async () => {
    const folder = await typedClass();
    rmSync(join(folder.out, 'index.html'));
    mkdirSync(join(folder.out, 'index.html'));
    await assert.rejects(
      folder.markWith(CLASS),
      /Cannot write ".*index\.html": it is not an ordinary file/,
    );
    assert.deepEqual(folder.column('mark'), MARKS);
  });
});
