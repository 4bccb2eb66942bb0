// Each course site, from its download to its upload: one student passes, one is marked by hand, one
// is left open, and one hands in late.

import { parse } from 'csv-parse/sync';
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { filesInZip, zipOf } from '../../zips';
import { folderWith } from '../helpers';
import { fullUnless } from '../../platform';
import { ATTEMPT, CRASHES, grade, PYTHON } from './grading';

const NUMBERS = [1, 2, 3, 4, 5];
const csv = (header, row) => [header, ...NUMBERS.map(row), ''].join('\r\n');
const FOLDER = (n) => `1000${n}-500001 - Student 0${n} - Oct 10, 2025 1022 AM`;

const SITES = {
  Canvas: {
    nameOf: (n) => `student0${n}`,
    sent: async (n, code) =>
      n === 2
        ? {
            'student02_3142_207792_Work.zip': await zipOf(
              { 'Work/mot.py': code },
              { lastModDate: new Date(2025, 9) },
            ),
          }
        : { [`student0${n}_${n === 4 ? 'LATE_' : ''}314${n}_20779${n}_mot.py`]: code },
    numberIn: (row) => row.ID.at(-1),
    markColumn: 'Mot',
    feedbackFiles: [
      'student01_3141_207791_mot.py',
      'student02_3142_207792_Work.zip',
      'student04_LATE_3144_207794_mot.py',
    ],
    step: /Re-Upload Submissions, and give it upload\/feedback\.zip/,
  },
  Moodle: {
    nameOf: (n) => `Student 0${n}`,
    sent: (n, code) => ({ [`Student 0${n}_4821${n}_assignsubmission_file/mot.py`]: code }),
    gradebook: csv(
      '\uFEFFIdentifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"',
      (n) =>
        `"Participant 4821${n}","Student 0${n}",s${n}@example.org,Submitted,,100.00,Yes,"Friday, 10 October 2025, 10:22 AM",-,`,
    ),
    numberIn: (row) => row.Identifier.at(-1),
    markColumn: 'Grade',
    feedbackColumn: 'Feedback comments',
    feedbackFiles: [1, 2, 4].map(
      (n) => `Student 0${n}_4821${n}_assignsubmission_file_feedback.txt`,
    ),
    step: /Upload grading worksheet, and give it upload\/gradebook\.csv/,
  },
  Blackboard: {
    nameOf: (n) => `student0${n}`,
    sent: (n, code) => ({
      [`Card_Solitaire_student0${n}_${ATTEMPT}.txt`]: `Name: Student 0${n} (student0${n})\n`,
      [`Card_Solitaire_student0${n}_${ATTEMPT}_mot.py`]: code,
    }),
    gradebook: csv(
      '"Last Name","First Name","Username","Card_Solitaire [Total Pts: 100 Score] |409586","Grading Notes","Notes Format","Feedback to Learner","Feedback Format"',
      (n) => `"0${n}","Student","student0${n}","Needs Grading","","","",""`,
    ),
    numberIn: (row) => row.Username.at(-1),
    markColumn: 'Card_Solitaire [Total Pts: 100 Score] |409586',
    feedbackColumn: 'Feedback to Learner',
    step: /Work Offline and Upload, and give it upload\/gradebook\.csv\. It has 3 marks with feedback/,
  },
  Brightspace: {
    nameOf: (n) => `Student 0${n}`,
    sent: (n, code) => ({
      [`${FOLDER(n).replace('1022', '922')}/mot.py`]: 'an earlier attempt',
      [`${FOLDER(n)}/mot.py`]: code,
      'index.html': '',
    }),
    gradebook: csv(
      'OrgDefinedId,Username,Last Name,First Name,Mot Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator',
      (n) => `#2006793${n},#s${n},0${n},Student,,#`,
    ),
    numberIn: (row) => row.Username.at(-1),
    markColumn: 'Mot Points Grade <Numeric MaxPoints:100>',
    feedbackFiles: [1, 2, 4].map((n) => `${FOLDER(n)}/feedback.txt`),
    step: /Add Feedback Files, and give it upload\/feedback\.zip/,
  },
};

for (const [title, site] of Object.entries(SITES)) {
  it(`a class goes from ${title}'s download to its upload${fullUnless(title === 'Canvas')}`, async () => {
    const { nameOf, gradebook, feedbackColumn, feedbackFiles } = site;
    async function download(programs) {
      const files = await Promise.all(
        Object.entries(programs).map(([n, code]) => site.sent(Number(n), code)),
      );
      return join(
        folderWith({ 'class.zip': await zipOf(Object.assign({}, ...files)) }),
        'class.zip',
      );
    }
    const onTime = { 1: PYTHON, 2: CRASHES, 3: CRASHES };
    const marked = await grade('mot', await download(onTime));
    const { out, type } = marked;
    assert.doesNotMatch(marked.stdout, /could not be matched/);
    const game = { deal: '10', draw: '10', refuse: '15', play: '0', ending: '0' };
    type({ [nameOf(2)]: { ...game, adjust: '-2', comment: 'Close <b>& good' } });

    const late = await download({ ...onTime, 4: `${CRASHES} # late` });
    assert.match(
      (await grade('mot', late, [], { out })).stdout,
      /checked 1 hand-in, and found 3 unchanged/,
    );
    type({ [nameOf(4)]: { mark: '12.5' } });
    const exported = gradebook
      ? ['--gradebook', join(folderWith({ 'e.csv': gradebook }), 'e.csv')]
      : [];
    const { stdout, stderr } = await grade('mot', late, exported, { out });
    assert.match(stdout + stderr, site.step);

    const rows = parse(marked.text('upload/gradebook.csv'), { bom: true, columns: true });
    const marks = rows.map((row) => `${site.numberIn(row)}: ${row[site.markColumn]}`);
    assert.deepEqual(marks, ['1: 100', '2: 48', '4: 12.5']);
    if (feedbackColumn) {
      assert.match(
        rows[1][feedbackColumn],
        /^<pre>Mot: [Ss]tudent ?02<br>.*Close &lt;b>&amp; good/,
      );
    }
    assert.equal(existsSync(join(out, 'upload/feedback.zip')), feedbackFiles !== undefined);
    if (!feedbackFiles) return;
    const files = await marked.feedbackZip();
    assert.deepEqual(Object.keys(files), feedbackFiles);
    for (const [at, name] of feedbackFiles.entries()) {
      const bytes = name.endsWith('.zip')
        ? (await filesInZip(files[name]))['feedback.txt']
        : files[name];
      assert.ok(String(bytes).endsWith(marked.feedback(nameOf([1, 2, 4][at]))), name);
    }
  });
}
