import assert from 'node:assert/strict';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { classListOf } from '../../../src/grade/handIn/classList';
import { siteNameOf } from '../../../src/grade/handIn/siteNames';
import { folderWith } from '../../check/helpers';
import { itOnUnix } from '../../platform';
import { zipOf } from '../../zips';
import {
  assertClass,
  ATTEMPT,
  LATER_ATTEMPT,
  onDisk,
  readClass,
  renamed,
  within,
} from './downloads';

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
    [`Lab 4_student02_${ATTEMPT.replace('attempt', 'intento')}_Card.java`, 'student02', 'Card.java'],
    ['team_101_3143_207797_mot.py', 'team_101', 'mot.py'],
    ['anon_k3Xf9_207797_MotGame.java', 'anon_k3Xf9', 'MotGame.java'],
    ['LATE_anon_12345_207797_2011_Card.java', 'anon_12345', '2011_Card.java', true],
    [`Card_Solitaire_student02_${ATTEMPT}_Card.java`, 'student02', 'Card.java'],
    ['10001-500001 - Student 04 - Oct 10, 2025 1022 AM', 'Student 04', undefined],
    ['10001-500001 - Team - A - 10 October, 2025 922\u202fPM - a - b.py', 'Team - A', 'a - b.py'],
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

  it("keeps a student's own names that have numbers in them", async () => {
    await assertClass(
      { 'one_3143_207797_game_4_1_main.py': '1', 'one_3143_207798_mot_2025_10_10.py': '2' },
      { one: { 'game_4_1_main.py': '1', 'mot_2025_10_10.py': '2' } },
    );
  });

  it('from Canvas under anonymous grading has a row for each id', async () => {
    await assertClass(
      {
        'anon_k3Xf9_207797_Card.java': 'card',
        'anon_k3Xf9_207798_MotGame.java': 'game',
        'LATE_anon_K3xF9_207799_mot.py': 'other',
      },
      {
        'anon_k3Xf9 (anon_k3Xf9)': { 'Card.java': 'card', 'MotGame.java': 'game' },
        'anon_K3xF9 (anon_K3xF9)': { 'mot.py': 'other' },
      },
    );
  });

  it("from Blackboard tells a title's underscores from a username's", async () => {
    const sent = (user) => ({ [`Card_Solitaire_${user}_${ATTEMPT}_mot.py`]: user });
    const marked = (...users) => Object.fromEntries(users.map((it) => [it, { 'mot.py': it }]));
    await assertClass({ ...sent('s_one'), ...sent('two') }, marked('s_one', 'two'));
    const receipt = { [`Card_Solitaire_s_one_${ATTEMPT}.txt`]: 'Name: Student (One) (s_one)\r\n' };
    await assertClass({ ...sent('s_one'), ...receipt }, marked('s_one'));
    await assertClass({ ...sent('s_one'), ...sent('s_two'), ...receipt }, marked('s_one', 's_two'));
  });

  // prettier-ignore
  for (const [earlier, later] of [
    ['Oct 10, 2025 922 AM', 'Oct 10, 2025 1022 AM'],
    ['Oct 10, 2025 1222 AM', 'Oct 10, 2025 105 AM'],
    ['Oct 10, 2025 1159 AM', 'Oct 10, 2025 1201 PM'],
    ['Sep 30, 2025 1022 PM', 'Oct 1, 2025 800 AM'],
    ['9 December, 2025 1022 PM', '10 January, 2026 800 AM'],
    ['30 juil. 2025 2222', '1 août 2025 0800'],
    ['1 octobre 2025 9 h 00', '1 octobre 2025 13 h 00'],
    ['2025-9-30 22_22', '2025-10-01 08_00'],
  ]) {
    it(`from Brightspace takes ${later} for later than ${earlier}`, async () => {
      await assertClass(
        {
          [`10001-500001 - Student 04 - ${earlier}/mot.py`]: 'old',
          [`10001-500001 - Student 04 - ${later}/mot.py`]: 'new',
          [`10002-500001 - Student 05 - ${earlier} - Card.java`]: 'old',
          [`10002-500001 - Student 05 - ${later} - Card.java`]: 'new',
          'index.html': '',
        },
        { 'Student 04': { 'mot.py': 'new' }, 'Student 05': { 'Card.java': 'new' } },
      );
    });
  }

  it('from Brightspace does not guess the order of dates that it cannot read', async () => {
    const { students } = await readClass(
      folderWith({
        '10001-500001 - Student 04 - 10.11.2025 1022/mot.py': '',
        '10001-500001 - Student 04 - 11.10.2025 1022/mot.py': '',
        '10002-500001 - Student 05 - 11.10.2025 1022/mot.py': 'only',
      }),
    );
    assert.match(students['Student 04'], /several attempts, and their dates could not be read/);
    assert.deepEqual(students['Student 05'], { 'mot.py': 'only' });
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
        four: '"mot.py" is a link, and the checker does not follow links.',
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
      [folderWith(), /does not look like a class/],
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
