import assert from 'node:assert/strict';
import { existsSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { classListOf } from '../../src/grade/handIn/classList';
import { Refusal } from '../../src/grade/handIn/items';
import { siteNameOf } from '../../src/grade/handIn/siteNames';
import { Unpacker } from '../../src/grade/handIn/unpack';
import { folderWith } from '../check/helpers';
import { itOnUnix } from '../platform';
import { filesOf, zipOf } from '../zips';
import { mangle, RUNS } from './mangle';

const ATTEMPT = 'attempt_2011-02-21-23-51-33';
const LATER_ATTEMPT = 'attempt_2011-02-22-08-00-00';

/** Gives its files as text, or why it was refused. */
async function unpacked(handIn) {
  const place = folderWith();
  const root = join(place, 'a', 'b');
  try {
    await new Unpacker(root, folderWith(), new AbortController().signal).unpack(
      await handIn.files(),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.message;
  } finally {
    assert.deepEqual(
      Object.keys(filesOf(place)).filter((file) => !file.startsWith('a/b/')),
      [],
    );
  }
  return Object.fromEntries(
    Object.entries(filesOf(root)).map(([name, bytes]) => [name, String(bytes)]),
  );
}

async function readClass(path) {
  const { handIns, unplaced } = await classListOf(path);
  const students = {};
  for (const handIn of handIns) students[handIn.student] = await unpacked(handIn);
  assert.equal(Object.keys(students).length, handIns.length);
  return { students, unplaced };
}

const onDisk = (name, bytes) => join(folderWith({ [name]: bytes }), name);
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [folder + name, file]));

/** A class reads the same as a folder, as a zip, and as a zip that a Mac made of the folder. */
async function assertClass(files, students, unplaced = []) {
  const macZip = {
    ...within('Program 7/', files),
    '__MACOSX/Program 7/._a': 'x',
    '.DS_Store': 'x',
  };
  for (const path of [
    folderWith(files),
    onDisk('submissions.zip', await zipOf(files)),
    onDisk('Archive.ZIP', await zipOf(macZip)),
  ]) {
    assert.deepEqual(await readClass(path), { students, unplaced }, path);
  }
}

/** What becomes of one student's zip. The student beside it has to come through. */
async function fateOf(zip) {
  const { students } = await readClass(folderWith({ 'one.zip': zip, 'two/mot.py': '2' }));
  assert.deepEqual(students.two, { 'mot.py': '2' });
  return students.one;
}

/** Changes a name in place, as no careful writer of zips would. */
const renamed = (zip, from, to) =>
  Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

describe("a course site's name", () => {
  // prettier-ignore
  for (const [name, student, file, isLate = false] of [
    ['student01_3143_207797_MotGame.zip', 'student01', 'MotGame.zip'],
    ['student01_LATE_3143_207797_MotGame-1.java', 'student01', 'MotGame-1.java', true],
    ['student--one-late_3143_207797_mot_game.py', 'student--one', 'mot_game.py', true],
    ['group_12_3143_207797_Work.zip', 'group_12', 'Work.zip'],
    ['student01_3143_207797_816013388_A1.zip', 'student01', '816013388_A1.zip'],
    ['student01_5_12_mot.py', 'student01', 'mot.py'],
    ['student01_3143_link.html', 'student01', 'link.html'],
    [`Program 4_student02_${ATTEMPT}_Board.java`, 'student02', 'Board.java'],
    [`Program 4_student02_${ATTEMPT}.txt`, 'student02', undefined],
    [`Program 4_ Mystery 21_student_02_${ATTEMPT}_my_work.zip`, 'student_02', 'my_work.zip'],
    [`Program_4_20110345_${ATTEMPT}_Board.java`, '20110345', 'Board.java'],
    [`Mot_Game_student02_${ATTEMPT}_Card.java`, 'student02', 'Card.java'],
    [`HW_Group 1_${ATTEMPT}_Card.java`, 'Group 1', 'Card.java'],
    [`Program 4_student_02_${ATTEMPT}_Card.java`, 'student_02', 'Card.java'],
    ['Student 03_48213_assignsubmission_file_', 'Student 03', undefined],
    ['Student 03_48213_assignsubmission_file', 'Student 03', undefined],
    ['Élève 03_48213_assignsubmission_file_Card.java', 'Élève 03', 'Card.java'],
    ['MotGame.java', undefined, undefined, undefined],
    ['student_01', undefined, undefined, undefined],
  ]) {
    it(`${name} is ${student ?? 'nobody'}'s`, () => {
      const site = siteNameOf(name);
      assert.deepEqual([site?.student, site?.file, site?.isLate ?? false], [student, file, isLate]);
    });
  }
});

describe('a class', () => {
  it('from Canvas has its files grouped and named again, and the last upload of each', async () => {
    await assertClass(
      {
        'student01_3143_207797_MotGame.zip': await zipOf({ 'MotGame/Card.java': 'old' }),
        'student01_LATE_3143_207901_MotGame-1.zip': await zipOf({ 'MotGame/Card.java': 'new' }),
        'student02_3144_99998_Card.java': 'card',
        'student02_3144_99999_MotGame.java': 'old',
        'student02_3144_100000_MotGame-1.java': 'new',
        'student02_3144_100001_card-1.png': '1',
        'student02_3144_100002_card-2.png': '2',
        'student03_3145_207800_mystery-21.py': 'old',
        'student03_3145_207800_mystery-21 (1)-2.py': 'new',
        'Grid.java': '',
        'notes.txt': '',
      },
      {
        student01: { 'MotGame/Card.java': 'new' },
        student02: {
          'Card.java': 'card',
          'MotGame.java': 'new',
          'card-1.png': '1',
          'card-2.png': '2',
        },
        student03: { 'mystery-21.py': 'new' },
      },
      ['Grid.java', 'notes.txt'],
    );
  });

  it('from Blackboard has the last attempt that holds work, and no receipts', async () => {
    await assertClass(
      {
        [`Program 4_student01_${ATTEMPT}.txt`]: 'receipt',
        [`Program 4_student01_${ATTEMPT}_Board.java`]: 'old',
        [`Program 4_student01_${ATTEMPT}_Deck.java`]: 'old',
        [`Program 4_student01_${LATER_ATTEMPT}.txt`]: 'receipt',
        [`Program 4_student01_${LATER_ATTEMPT}_Board(1).java`]: 'new',
        [`Program 4_student02_${ATTEMPT}_Board.java`]: 'only',
        [`Program 4_student02_${LATER_ATTEMPT}.txt`]: 'a comment',
        [`Program 4_student02_${LATER_ATTEMPT}_README.pdf`]: '',
        [`Program 4_student04_${ATTEMPT}_Board.class`]: '',
        [`Program 4_student03_${ATTEMPT}.txt`]: 'receipt',
      },
      {
        student01: { 'Board.java': 'new' },
        student02: { 'Board.java': 'only' },
        student03: {},
        student04: { 'Board.class': '' },
      },
    );
  });

  it('has the later work even where that was saved as text', async () => {
    await assertClass(
      {
        [`Program 4_student01_${ATTEMPT}_Board.java`]: 'old',
        [`Program 4_student01_${LATER_ATTEMPT}_Board.java.txt`]: 'new',
        'student02_3144_207797_Board.java': 'old',
        'student02_3144_207798_Board.java.txt': 'old',
        'student02_3144_207799_Board.java-1.txt': 'new',
      },
      { student01: { 'Board.java': 'new' }, student02: { 'Board.java': 'new' } },
    );
  });

  it('from Moodle has a row for each number, even of namesakes', async () => {
    await assertClass(
      {
        'Student 03_48213_assignsubmission_file_/mot.py': '3',
        'Student 03_48213_assignsubmission_onlinetext_/onlinetext.html': 'text',
        'Student 04_48214_assignsubmission_file/work.zip': await zipOf({ 'mot.py': '4' }),
        '. Student_48217_assignsubmission_file_/Card.java.txt': '7',
        'Student 04_48215_assignsubmission_file_mot.py': '5',
        ['Élève_48216_assignsubmission_file_/Clé.java'.normalize('NFD')]: '6',
      },
      {
        '. Student': { 'Card.java': '7' },
        Élève: { 'Clé.java': '6' },
        'Student 03': { 'mot.py': '3', 'onlinetext.html': 'text' },
        'Student 04 (48214)': { 'mot.py': '4' },
        'Student 04 (48215)': { 'mot.py': '5' },
      },
    );
  });

  it('may be sorted by hand: by section, or into a folder for each student', async () => {
    await assertClass(
      {
        'section 1/student01_3143_207797_mot.py': '1',
        'section 1/student02_3144_207798_mot.py': '2',
        [`third/Program 4_student03_${ATTEMPT}_Board.java`]: '3',
        'third/shot_2011_10_11.png': 'picture',
        'fourth/mot.py': '4',
        'fourth.zip': await zipOf({ 'mot.py': '5' }),
        'sixth.tar.gz': '6',
        'late/seventh/mot.py': '7',
      },
      {
        'fourth (folder)': { 'mot.py': '4' },
        'fourth (fourth.zip)': { 'mot.py': '5' },
        seventh: { 'mot.py': '7' },
        sixth: { 'sixth.tar.gz': '6' },
        student01: { 'mot.py': '1' },
        student02: { 'mot.py': '2' },
        third: { 'Board.java': '3', 'shot_2011_10_11.png': 'picture' },
      },
    );
  });

  it('may be loose files that carry only the names of their students', async () => {
    const files = { 'one.py': '1', 'two_Card.java': 'c', 'MotGame - two.java': 'm', 'mot.py': '' };
    assert.deepEqual(await readClass(folderWith(files)), {
      students: { one: { 'one.py': '1' }, two: { 'Card.java': 'c', 'MotGame.java': 'm' } },
      unplaced: ['mot.py'],
    });
  });

  it("is not taken for one student where its names only look like Canvas's", async () => {
    const names = ['a', 'b', 'c'].map((name) => `lab_4_2011_${name}`);
    await assertClass(
      Object.fromEntries(names.map((name) => [`${name}/mot.py`, name])),
      Object.fromEntries(names.map((name) => [name, { 'mot.py': name }])),
    );
  });

  it('may have one student, whose folders are not taken for students', async () => {
    for (const files of [
      { 'work/a/mot.py': '' },
      { 'MotGame/Card.java': '', 'given/Card.java': '' },
    ]) {
      assert.deepEqual((await readClass(folderWith(within('one/', files)))).students, {
        one: files,
      });
    }
  });

  it('has a row for an empty folder, and is in the order in which people count', async () => {
    const zip = await zipOf({ 's10/': '', 's9/.project': '', 'S8/mot.py': '' });
    assert.deepEqual(Object.keys((await readClass(onDisk('class.zip', zip))).students), [
      'S8',
      's9',
      's10',
    ]);
  });

  it("loses only that student's hand-in to a bad entry of its zip", async () => {
    const files = {
      'one/mot.py': '1',
      'two/aa/aa/evil.py': '',
      'aa/stray.py': '',
      'three/mot.py': { content: '3', password: 'secret' },
      'four/mot.py': { content: '../one/mot.py', unixMode: 0o120777 },
    };
    const zip = renamed(await zipOf(files), 'aa/', '../');
    assert.deepEqual(await readClass(onDisk('class.zip', zip)), {
      students: {
        four: '"mot.py" is a link, and links are not followed.',
        one: { 'mot.py': '1' },
        three: '"mot.py" is encrypted with a password.',
        two: '"two/../../evil.py" leads out of its folder.',
      },
      unplaced: ['../stray.py, which leads out of its folder'],
    });
  });

  itOnUnix('has no link followed on the disk either', async () => {
    const folder = folderWith({
      'one/mot.py': '1',
      'two/notes.txt': '',
      'four/a\\..\\..\\evil.py': '',
      'five/a\\b.py': '5',
    });
    symlinkSync(join(folder, 'one', 'mot.py'), join(folder, 'two', 'mot.py'));
    symlinkSync(join(folder, 'one'), join(folder, 'three'));
    const { students } = await readClass(folder);
    assert.match(students.two, /"mot.py" is a link/);
    assert.match(students.three, /"three" is a link/);
    assert.match(students.four, /leads out of its folder/);
    assert.deepEqual(students.five, { 'a/b.py': '5' });
  });

  it('is refused as a whole where there is none, or its zip cannot be read', async () => {
    const huge = onDisk('huge.zip', '');
    truncateSync(huge, 2 ** 31 + 1);
    for (const [path, message] of [
      [folderWith(), /holds no folder, zip or named files/],
      [folderWith({ 'Card.java': '', 'MotGame.java': '' }), /use mot check/],
      [folderWith({ 'MotGame/src/Card.java': '' }), /use mot check/],
      [folderWith({ 'src/Card.java': '', 'images/a.png': '' }), /use mot check/],
      [
        onDisk('class.zip', '<html>Please log in</html>'),
        /"class.zip" is damaged, or is not a zip/,
      ],
      [huge, /over 2 GB/],
    ]) {
      await assert.rejects(classListOf(path), message);
    }
  });
});

describe("a student's zip", () => {
  it('may have backslashes, dots, clutter, and signs that Windows forbids', async () => {
    const zip = await zipOf({
      'Work!src!': '',
      'Work!src!Card.java': 'card',
      '%/Work/what?.txt': 'text',
      'Work/.git/HEAD': '',
      'Work/venv/bin/python': { content: '/usr/bin/python3', unixMode: 0o120777 },
      '__MACOSX/Work/._Card.java': '',
    });
    const windows = renamed(renamed(zip, 'Work!src!', 'Work\\src\\'), '%/Work', './Work');
    assert.deepEqual(await fateOf(windows), {
      'Work/src/Card.java': 'card',
      'Work/what_.txt': 'text',
    });
  });

  it('may spell an accent as a Mac does, or as Windows does', async () => {
    const zip = await zipOf({ 'Cl###.java': '', 'Caf$.java': '' }, { useUnicodeFileNames: false });
    const spelt = renamed(renamed(zip, 'Cl###', 'Cle\xcc\x81'), 'Caf$', 'Caf\x82');
    assert.deepEqual(await fateOf(spelt), { 'Café.java': '', 'Clé.java': '' });
  });

  it('may hold more zips, but not the one that its own folder was made from', async () => {
    const inner = await zipOf({ 'mot.py': 'inner' });
    const zip = await zipOf({
      'a.zip': await zipOf({ 'b.zip': inner }),
      'c.zip': inner,
      'c/mot.py': 'c',
    });
    assert.deepEqual(await fateOf(zip), { 'a/mot.py': 'inner', 'c/mot.py': 'c' });
  });

  const one = (name, options) => zipOf({ [name]: 'print(12345)' }, options);
  const many = (count, folder) =>
    zipOf(Object.fromEntries(range(count).map((n) => [`${folder}/${n}/`, ''])));
  /** States another size for the only entry, in both of its headers. */
  async function claiming(size, content) {
    const zip = await zipOf({ 'mot.py': content }, { dataDescriptor: false });
    zip.writeUInt32LE(size, 22);
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  }
  async function nested(depth) {
    return depth === 1 ? one('mot.py') : zipOf({ 'inner.zip': await nested(depth - 1) });
  }
  async function packedWithBzip2() {
    const zip = await one('mot.py');
    for (const at of [8, zip.lastIndexOf('PK\x01\x02') + 10]) zip.writeUInt16LE(12, at);
    return zip;
  }
  // prettier-ignore
  for (const [what, make, message] of [
    ['climbs out', async () => renamed(await one('aa/evil.py'), 'aa/', '../'), /leads out of its folder/],
    ['climbs out by backslashes', async () => renamed(await one('b/aa/aa/evil.py'), 'aa/', '..\\'), /leads out/],
    ['climbs out of its clutter', async () => renamed(await one('.git/aa/aa/evil.py'), 'aa/', '../'), /leads out/],
    ['has an absolute path', async () => renamed(await one('Xtmp/evil.py'), 'Xtmp', '/tmp'), /leads out/],
    ['names a drive', async () => renamed(await one('CX/evil.py'), 'CX/', 'C:\\'), /leads out/],
    ['holds a link', () => one('mot.py', { unixMode: 0o120777 }), /is a link/],
    ['is encrypted', () => one('mot.py', { password: 'a', zipCrypto: true }), /encrypted/],
    ['is empty of bytes', () => '', /"one.zip" is damaged/],
    ['is cut short', async () => (await one('mot.py')).subarray(0, 80), /damaged/],
    ['has one byte changed', async () => renamed(await one('mot.py', { level: 0 }), '12345', '12346'), /damaged.*CRC/],
    ['is packed in an unusual way', packedWithBzip2, /unusual way/],
    ['states a huge size', () => claiming(2 ** 31, 'x'), /limit of 100 MB/],
    ['states less than it holds', () => claiming(10, Buffer.alloc(2 ** 24)), /damaged/],
    ['has too many files', () => many(2001, 'a'), /limit of 2,000 files/],
    ['has too many zips inside each other', () => nested(4), /limit of 3 zips/],
    ['has too many folders inside each other', () => one(`${'a/'.repeat(21)}mot.py`), /limit of 20 folders/],
    ['is a whole class', () => zipOf({ 'a_100_200_mot.py': '', 'b_101_201_mot.py': '' }), /work of 2 students/],
  ]) {
    it(`is refused if it ${what}`, async () => assert.match(await fateOf(await make()), message));
  }

  it('never yields a changed file, whatever bytes of it are mangled', async () => {
    const files = { 'Work/mot.py': 'print(1)\n'.repeat(50), 'Work/cards.py': 'pass' };
    const zip = await zipOf(files);
    const random = seededRandom('fuzz', 'zips');
    const kinds = new Set();
    for (let run = 0; run < RUNS / 2; run++) {
      const mangled = Buffer.from(zip);
      for (let edits = 1 + random(3); edits > 0; edits--) mangled[random(zip.length)] = random(256);
      const fate = await fateOf(mangled);
      kinds.add(typeof fate);
      if (typeof fate === 'string') continue;
      // A name has no checksum, so only what is in the files is certain.
      for (const text of Object.values(fate))
        assert.ok(Object.values(files).includes(text), `Run ${run}`);
    }
    assert.deepEqual(kinds, new Set(['string', 'object']));
  });

  it('is unpacked in its own folder or refused, however its names are mangled', async function () {
    this.timeout(0);
    const random = seededRandom('fuzz', 'names');
    const pick = (items) => items[random(items.length)];
    const NAMES = [
      ...['Work/src/Card.java', 'Work/mot.py.txt', 'mot.py', 'Work/old.zip', 'Work/'],
      ...['ann_3143_207797_Card-1.java', `Lab 4_bob_${ATTEMPT}_Board.java`],
      'Cy Dee_48213_assignsubmission_file_/mot.py',
    ];
    const SCRAPS = ['../', '..\\', '/', '\\', 'C:', '.', '. ', '_1', '.zip', 'con', '\u0301', '=1'];
    function mangledName() {
      const name = pick(NAMES);
      const at = random(2) * random(name.length + 1);
      const changed = [
        name,
        name.slice(0, at) + pick(SCRAPS) + name.slice(at),
        mangle(name, random),
      ];
      return pick(changed).slice(0, 2000).trim() || name;
    }

    const kinds = new Set();
    for (let run = 0; run < RUNS / 2; run++) {
      const names = range(1 + random(3)).map(mangledName);
      const zip = await zipOf(Object.fromEntries(names.map((name) => [name, 'text'])));
      // As one student's zip, and as the whole class's.
      const fates = await Promise.all([
        fateOf(zip),
        readClass(onDisk('class.zip', zip)).then(
          ({ students }) => Object.values(students),
          (error) => (error instanceof Refusal ? error.message : Promise.reject(error)),
        ),
      ]).catch((cause) => Promise.reject(new Error(JSON.stringify(names), { cause })));
      for (const fate of fates.flat()) {
        kinds.add(typeof fate);
        if (typeof fate === 'string') assert.match(fate, /^\P{Cc}{10,600}$/u);
        else for (const text of Object.values(fate)) assert.equal(text, 'text');
      }
    }
    assert.deepEqual(kinds, new Set(['string', 'object']));
  });

  it('is checked in its innermost folder that holds it all, and leaves no zip behind', async () => {
    const zip = await zipOf({ 'a/b/mot.py': '', 'a/b/c/cards.py': '' });
    const [handIn] = (await classListOf(folderWith({ 'one.zip': zip }))).handIns;
    const [root, spare] = [folderWith(), folderWith()];
    const unpacker = new Unpacker(root, spare, new AbortController().signal);
    await unpacker.unpack(await handIn.files());
    assert.equal(relative(root, unpacker.top), join('a', 'b'));
    assert.ok(existsSync(join(unpacker.top, 'mot.py')));
    assert.deepEqual(readdirSync(spare), []);
  });
});
