// Whose mark may go back to a course site. test/check/marking/sites.test.ts has each site's whole way.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MarkedFolder } from '../../markedFolder';
import { ATTEMPT } from './downloads';
import { RIGHT, UNBUILT, WRONG } from './reports';

async function uploaded(reports, options) {
  const folder = new MarkedFolder();
  const summary = await folder.markWith(reports, options);
  const has = (name) => existsSync(join(folder.out, 'upload', name));
  return {
    folder,
    leftOut: /These are not in the upload.*:\n((?: .*\n)*)/.exec(summary)?.[1] ?? '',
    summary,
    lines: has('gradebook.csv')
      ? folder.text('upload/gradebook.csv').split('\r\n').slice(1, -1)
      : [],
    feedback: has('feedback.zip') ? Object.keys(await folder.feedbackZip()) : [],
  };
}

const csv = (...lines) => `${lines.join('\n')}\n`;

describe('the upload to Canvas', () => {
  const HEADER = 'Student,ID,SIS User ID,Section,Quiz (11),Mot (9876),Current Score';
  const POSSIBLE = '    Points Possible,,,,5.00,20.00,(read only)';

  it("is scaled to the column's points, keeps the other cells, and has no row without a mark", async () => {
    const gradebook = csv(
      HEADER,
      POSSIBLE,
      '"One, S",1,007,A,4.00,3.00,80',
      'Two,2,,A,,,',
      'Three,3,,A,,EX,',
      'Four,4,,A,,12.00,',
    );
    const { lines, leftOut, summary } = await uploaded(
      {
        'ones_1_71_Main.java': WRONG,
        'two_2_72_Main.java': UNBUILT,
        'three_3_73_Main.java': RIGHT,
        'five_5_75_Main.java': RIGHT,
      },
      { gradebook },
    );
    assert.deepEqual(lines, [POSSIBLE, '"One, S",1,007,A,4.00,19.43,80']);
    assert.match(leftOut, /five: .* no row with the ID 5\.\n.*three: .* excused/);
    assert.match(summary, /replaces a mark that is on the site:\n +ones: 3.00 becomes 19.43/);
  });

  it('leaves out a name with two readings, unless the export settles it', async () => {
    const reports = {
      'bears_101_3143_207797_Main.java': RIGHT,
      'one_3144_207798_816013_A1.java': RIGHT,
    };
    const alone = await uploaded(reports);
    assert.deepEqual([alone.lines, alone.feedback.length], [[], 2]);
    assert.match(alone.leftOut, /bears: .* In Grades, choose Export\. .* --gradebook/);
    const gradebook = csv(
      'Student,ID,Section,Mot (1)',
      'Other,101,,',
      'Member,3143,,',
      'One,3144,,',
    );
    const { lines, leftOut } = await uploaded(reports, { gradebook });
    assert.deepEqual(lines, ['One,3144,,100']);
    assert.match(leftOut, /bears: .* ID is 101 or 3143/);
  });

  it('says how to export, until an export has shown what the assignment is worth', async () => {
    const reports = { 'one_1_71_Main.java': RIGHT };
    const { folder } = await uploaded(reports);
    assert.match(
      folder.text('index.html'),
      /not out of 100 on Canvas.* In Grades, choose Export\. .* --gradebook/,
    );
    for (const gradebook of [csv(HEADER, POSSIBLE, 'One,1,,A,,,'), undefined]) {
      await folder.markWith(reports, { gradebook });
      assert.doesNotMatch(folder.text('index.html'), /choose Export/);
    }
  });

  it('has only feedback under anonymous grading', async () => {
    const { lines, feedback, leftOut } = await uploaded({ 'LATE_anon_k3Xf9_7_Main.java': RIGHT });
    assert.deepEqual([lines, feedback], [[], ['LATE_anon_k3Xf9_7_Main.java']]);
    assert.match(leftOut, /SpeedGrader/);
  });

  it('never guesses the column, and remembers the one that is named', async () => {
    const reports = { 'one_1_71_Main.java': RIGHT };
    const withColumns = (headings, cells) => ({
      gradebook: csv(
        `Student,ID,Section,${headings}`,
        `Points Possible,,,${cells.replace(/[^,]+|(?<=^|,)(?=,|$)/g, '20')}`,
        `One,1,,${cells}`,
      ),
    });
    await assert.rejects(
      uploaded(reports, withColumns('Mot quiz (1),Lab 4 (2)', ',')),
      /--column .* "Mot quiz \(1\)" or "Lab 4/,
    );
    await assert.rejects(uploaded(reports, withColumns('Lab 3 (1)', '12')), /--column/);
    assert.equal(
      (await uploaded(reports, withColumns('Mot quiz (1),Lab 4: Mot (2)', '3,3'))).lines[1],
      'One,1,,3,20',
    );

    const { folder, lines } = await uploaded(reports, {
      ...withColumns('Lab 1 (1),Lab 10 (2)', ','),
      column: 'lab 1',
    });
    assert.equal(lines[1], 'One,1,,20,');
    await folder.markWith(reports);
    assert.equal(
      folder.text('upload/gradebook.csv'),
      'Student,ID,Section,Lab 1 (1)\r\none,1,,20\r\n',
    );
    assert.match(folder.feedback('one'), /100 of 100, which the course site shows as 20 of 20/);
  });

  it("refuses another site's export, and an export for hand-ins of no site", async () => {
    const gradebook = csv('Identifier,Grade,Last modified (grade)', 'Participant 1,,-');
    await assert.rejects(
      uploaded({ 'one_1_71_Main.java': RIGHT }, { gradebook }),
      /from Canvas, but .* not an export/,
    );
    await assert.rejects(
      uploaded({ 'one/Main.java': RIGHT }, { gradebook }),
      /no names from Canvas/,
    );
  });

  it('is taken away again when a row loses its mark', async () => {
    const { folder } = await uploaded({ 'one_1_71_Main.java': RIGHT });
    await folder.markWith({ 'one_1_72_Main.java': UNBUILT });
    assert.ok(
      ['gradebook.csv', 'feedback.zip'].every(
        (name) => !existsSync(join(folder.out, 'upload', name)),
      ),
    );
  });
});

describe('the upload to Moodle', () => {
  const from = (name, id, report = WRONG) => ({
    [`${name}_${id}_assignsubmission_file/Main.java`]: report,
  });
  const HEADER =
    'Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)';

  it("gives a group's mark and feedback to nobody, though its number is a student's", async () => {
    const reports = {
      ...from('Bears', 7),
      ...from('Student 04', 8),
      ...from('Bears-Student 05', 9),
    };
    const gradebook = csv(
      HEADER,
      ...[3, 4, 5].map((n) => `Participant ${n + 4},Student 0${n},,,100.00,-,-`),
    );
    const { lines, feedback, leftOut } = await uploaded(reports, { gradebook });
    assert.deepEqual(lines.map((line) => line.split(',')[0]).sort(), [
      'Participant 8',
      'Participant 9',
    ]);
    assert.deepEqual(feedback.map((name) => name.split('_')[1]).sort(), ['8', '9']);
    assert.match(
      leftOut,
      /^ {2}Bears: The mark and the feedback are left out.* seems to be a group\.\n$/,
    );
  });

  it('has no feedback without the worksheet, which alone tells a group from a student', async () => {
    const { lines, feedback, folder } = await uploaded(from('Student 04', 8));
    assert.deepEqual([lines, feedback], [[], []]);
    assert.match(
      folder.text('index.html'),
      /Download grading worksheet\. Then run mot grade again, and give it that file with --gradebook/,
    );
  });

  it('fills in a translated worksheet in its own way of writing', async () => {
    const header =
      'ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar';
    const gradebook = Buffer.from(csv(header, 'Teilnehmer/in8;Élève 04;;50,00;-;-;'), 'latin1');
    const { folder } = await uploaded(from('Élève 04', 8), { gradebook });
    const text = readFileSync(join(folder.out, 'upload/gradebook.csv'), 'latin1');
    assert.ok(
      text.startsWith(
        `${header}\r\nTeilnehmer/in8;Élève 04;48,57;50,00;-;-;"<pre>Mot: &#201;l&#232;ve 04<br>`,
      ),
      text,
    );
  });

  it('takes anonymous marking, and a worksheet with only the columns that Moodle needs', async () => {
    const blind = csv(
      'Identifier,Status,Grade,Last modified (grade)',
      'Participant 8,Submitted,,-',
    );
    assert.deepEqual((await uploaded(from('Participant', 8), { gradebook: blind })).lines, [
      'Participant 8,Submitted,97.14,-',
    ]);
    const gradebook = csv(
      'Identifier,Grade,Last modified (grade)',
      'Participant 7,,-',
      'Participant 8,,-',
    );
    const { lines } = await uploaded(
      { ...from('Group A', 7), ...from('Student 04', 8) },
      { gradebook },
    );
    assert.deepEqual(lines, ['Participant 8,97.14,-']);
  });

  it("keeps the teacher's own comment, and replaces ours", async () => {
    const gradebook = csv(
      `${HEADER},Feedback comments`,
      'Participant 8,Student 04,,,100.00,-,-,<p>See me</p><pre>Mot: old</pre>',
    );
    const { lines } = await uploaded(from('Student 04', 8), { gradebook });
    assert.match(lines[0], /,"?<p>See me<\/p><pre>Mot: Student 04<br>/);
  });

  it('refuses an assignment that is graded on a scale', async () => {
    const gradebook = csv(
      HEADER.replace('Maximum grade', 'Scale'),
      'Participant 8,Student 04,,,"Fail\nPass",-,-',
    );
    await assert.rejects(uploaded(from('Student 04', 8), { gradebook }), /scale of words/);
  });

  it('lists a mark above the maximum, which Moodle would skip', async () => {
    const gradebook = csv(HEADER, 'Participant 8,Student 04,,,100.00,-,-');
    const { folder } = await uploaded(from('Student 04', 8, RIGHT), { gradebook });
    folder.type({ 'Student 04': { adjust: '+5' } });
    assert.match(
      await folder.markWith(from('Student 04', 8, RIGHT), { gradebook }),
      /accepts no mark above/,
    );
  });
});

describe('the upload to Blackboard', () => {
  const HEADER =
    '"Last Name","First Name","Username","Quiz [Total Pts: 5 Score] |1","Card_Solitaire [Total Pts: 100 Score] |2"';
  const row = (username, mark = '') => `"A","B","${username}","","${mark}"`;
  const sent = { [`Card_Solitaire_s_one_${ATTEMPT}_Main.java`]: RIGHT };

  it("finds the column by the download's title, and the username by the receipt", async () => {
    const files = { [`Card_Solitaire_s_one_${ATTEMPT}.txt`]: 'Name: Student One (s_one)' };
    const { lines } = await uploaded(sent, {
      files,
      gradebook: csv(HEADER, row('one'), row('s_one')),
    });
    assert.deepEqual(lines, [row('s_one', 100)]);
  });

  it('leaves out a name that two usernames fit, where there is no receipt', async () => {
    const column = 'Card';
    const both = await uploaded(sent, { column, gradebook: csv(HEADER, row('one'), row('s_one')) });
    assert.deepEqual(both.lines, []);
    assert.match(both.leftOut, /whether the username is one or s_one/);
    assert.deepEqual(
      (await uploaded(sent, { column, gradebook: csv(HEADER, row('s_one')) })).lines,
      [row('s_one', 100)],
    );
  });

  it('stays in UTF-16 with tabs, as its usual export is', async () => {
    const inUtf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll('","', '"\t"')}`, 'utf16le');
    const reports = { [`Card_Solitaire_one_${ATTEMPT}_Main.java`]: RIGHT };
    const { folder } = await uploaded(reports, { gradebook: inUtf16(csv(HEADER, row('one'))) });
    assert.deepEqual(
      readFileSync(join(folder.out, 'upload/gradebook.csv')),
      inUtf16(`${HEADER}\r\n${row('one', 100)}\r\n`),
    );
  });
});

describe('the upload to Brightspace', () => {
  const from = (id, name, report = RIGHT) => ({
    [`${id}-5 - ${name} - Oct 10, 2025 1022 AM/Main.java`]: report,
  });
  const HEADER =
    'OrgDefinedId,Username,Last Name,First Name,Mot Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator';

  it('leaves out the marks of namesakes, whether the download or the export shows them', async () => {
    const reports = {
      ...from(1, 'Student 01'),
      ...from(2, 'Student 02'),
      ...from(3, 'Student 02', UNBUILT),
      ...from(4, 'Student 04'),
    };
    const gradebook = csv(
      HEADER,
      '#1,#a,01,Student,,#',
      '#2,#b,02,Student,,#',
      '#4,#c,04,Student,,#',
      '#5,#d,04,Student,,#',
    );
    const { lines, feedback, leftOut } = await uploaded(reports, { gradebook });
    assert.deepEqual(lines, ['#1,#a,01,Student,100,#']);
    assert.deepEqual(
      feedback.map((name) => name[0]),
      ['1', '2', '4'],
    );
    assert.match(
      leftOut,
      /Student 02 \(2\): .* same name.*\n.*Student 04: .* 2 rows with this name/,
    );
  });

  it("does not take one student's last name for another's first", async () => {
    const gradebook = csv(HEADER, '#1,#a,Student,One,,#', '#2,#b,Student,Two,,#');
    assert.deepEqual((await uploaded(from(9, 'Student One'), { gradebook })).lines, []);
    const allTurned = { ...from(1, 'Student One'), ...from(2, 'Student Two') };
    assert.equal((await uploaded(allTurned, { gradebook })).lines.length, 2);
  });

  it('asks for an export with names', async () => {
    const gradebook = csv(
      'OrgDefinedId,Username,Mot Points Grade,End-of-Line Indicator',
      '#1,#student01,,#',
    );
    await assert.rejects(
      uploaded(from(1, 'Student 01'), { gradebook }),
      /with Last Name and First Name/,
    );
  });
});
