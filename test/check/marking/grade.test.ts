import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { findTool, findTools } from '../../../src/run/process/findTool';
import { itOnUnix } from '../../platform';
import { filesOf, zipOf } from '../../zips';
import { check, folderWith, java, python, sourceOf, withBug } from '../helpers';
import { ATTEMPT, CLI, grade, program, PYTHON } from './grading';

const inShort = ({ student, verdict, points, by_hand, out_of, program }) =>
  [student, verdict, points, by_hand, out_of, program.replaceAll('\\', '/')].join(' | ');

let mixedClass;
/** One run on a class of every kind, which several tests look at. */
function gradeMixedClass() {
  return (mixedClass ??= (async () => {
    const shifts = filesOf(withBug('shifts the cards left'));
    const starter = Object.entries(filesOf('media/starter/mot', 'Program7/'));
    const folder = folderWith({
      'student01_3143_207797_MotGame.zip': await zipOf({
        ...program('mot/java-eclipse', 'Work/MotGame - Copy/'),
        ...Object.fromEntries(
          starter.map(([name, text]) => [name, String(text).replaceAll('\n', '\r\n')]),
        ),
      }),
      'student02_3144_207798_Card.java': shifts['Card.java'],
      'student02_3144_207799_MotGame.java': 'not Java at all',
      'student02_LATE_3144_207800_MotGame-1.java': shifts['MotGame.java'],
      'Élève 03_48213_assignsubmission_file_/mot.py': PYTHON,
      '=student04/mot.py': 'while True: print("INVALID POSITION")',
      'student05/mot.py': `import os, random\nprint(os.getcwd(), os.path.expanduser("~"))\nrandom.choice([])`,
      'student06/mot.py': 'import random\nrandom.randint(9, 1)',
      'student07.zip': 'not a zip',
      'student08.rar': '',
      'student09/report.pdf': '',
      'roster.xlsx': '',
    });
    const before = filesOf(folder);
    const temporary = folderWith();
    const env = { TMPDIR: temporary, TEMP: temporary };
    return { ...(await grade('mot', folder, [], { env })), folder, before, temporary };
  })());
}

describe('mot grade', () => {
  it('gives every hand-in its row, and changes and leaves nothing else', async () => {
    const { code, stderr, rows, folder, before, temporary } = await gradeMixedClass();
    assert.deepEqual([code, stderr], [0, '']);
    assert.deepEqual(rows().map(inShort), [
      "'=student04 | fail |  | 70 | 70 | mot.py",
      'Élève 03 | pass | 70 | 0 | 70 | mot.py',
      'student01 | pass | 100 | 0 | 100 | Work/MotGame - Copy/src/motgame/MotGame.java',
      'student02 | fail | 94.29 | 0 | 100 | MotGame.java',
      'student05 | fail |  | 70 | 70 | mot.py',
      'student06 | fail |  | 70 | 70 | mot.py',
      'student07 | unchecked |  | 100 | 100 | ',
      'student08 | unchecked |  | 100 | 100 | ',
      'student09 | unchecked |  | 100 | 100 | ',
    ]);
    const { play, ending, summary } = rows()[3];
    assert.deepEqual([play, ending], ['14.29', '15']);
    assert.match(summary, /^The cards are not where.* Handed in late\.$/);
    assert.deepEqual(filesOf(folder), before);
    assert.deepEqual(readdirSync(temporary), []);
  });

  it('sums the class up, and lists what it could not check or place', async () => {
    const { stdout, out } = await gradeMixedClass();
    assert.match(stdout, /^Mot: 9 hand-ins\. 2 pass, 4 fail, 3 unchecked\./);
    assert.match(stdout, /common mistakes:\n +2 {2}The program crashed\n/);
    assert.match(stdout, /1 {2}Play: fails "Plays from position 1"/);
    assert.match(stdout, /student07: The zip "student07.zip" is damaged/);
    assert.match(stdout, /student08: .* only student08.rar. The checker can open only zips/);
    assert.match(stdout, /student09: The hand-in holds no source file, only report.pdf/);
    assert.match(stdout, /matched to a student:\n +roster.xlsx\n/);
    assert.ok(stdout.startsWith(readFileSync(join(out, 'summary.txt'), 'utf8')));
  });

  it("writes feedback in the checker's words, with no path of this machine", async () => {
    const { out, feedback, temporary } = await gradeMixedClass();
    assert.match(feedback('student02'), /Points: 94.29 of 100\.\n/);
    assert.match(
      feedback('student02'),
      /Should be[^]*Hint: The cards after the gap[^]*\n {2}MotGame.java:38: /,
    );
    assert.match(readFileSync(join(out, 'index.html'), 'utf8'), /….random\.py/);
    assert.equal(readdirSync(join(out, 'feedback')).length, 9);
    for (const text of Object.values(filesOf(out)).map(String)) {
      for (const path of [temporary, tmpdir(), homedir(), 'mot-check', '/lib/', '--verbose']) {
        assert.ok(!text.includes(path), `${path} in ${text}`);
      }
    }
  });

  it('gives the same marks again, with any number of jobs, and to a student who checks @full', async () => {
    const files = filesOf(withBug('crashes when the last card is played'));
    const folder = folderWith({ 'one.zip': await zipOf(files), 'two/mot.py': PYTHON });
    const options = ['--seed', 'lab 3', '--points', 'play=70', '--points', 'deal=0'];
    const first = await grade('mot', folder, options);
    const second = await grade('mot', folder, [...options, '--jobs', '1']);
    assert.deepEqual(filesOf(second.out), filesOf(first.out));
    assert.match(first.feedback('one'), /with --seed "lab 3"/);
    assert.equal(first.rows()[1].points, '110');
    for (const own of [join(folder, 'one.zip'), folderWith(files)]) {
      const { marks, checks, lead } = await check('mot', [own, ...options]);
      assert.equal(String(marks.points), first.rows()[0].points);
      const { before } = checks.find(({ id }) => id === lead);
      for (const card of before.split('\n')) assert.ok(first.feedback('one').includes(card));
    }
  });

  it("marks Blackboard's zip of the trick, and leaves its graphics to the teacher @full", async () => {
    const download = await zipOf({
      [`Program 4_student01_${ATTEMPT}.txt`]: 'Name: Student 01 (student01)',
      [`Program 4_student01_${ATTEMPT}_Board.java`]: filesOf(withBug('deals by rows'))[
        'Board.java'
      ],
      [`Program 4_student02_${ATTEMPT}_mystery21.py`]: sourceOf('mystery21/python/mystery21.py'),
    });
    const { rows } = await grade(
      'mystery21',
      join(folderWith({ 'book.zip': download }), 'book.zip'),
    );
    assert.deepEqual(
      rows().map((row) => Object.values(row).slice(0, -7).join()),
      ['student01,fail,30,10,55,5,5,5,10,0,5,', 'student02,pass,45,10,55,5,5,5,10,15,5,'],
    );
    assert.equal(
      Object.keys(rows()[0]).slice(5, -7).join(),
      'deck,display,shuffle,first-21,rounds,reveal,graphics',
    );
  });

  it('adds the hand-outs that a program lacks, in its package, but never a program @full', async () => {
    const game = sourceOf('mot/java-eclipse/src/motgame/MotGame.java').replace(
      /void main\([^{]*\{/,
      '$& Grid.open();',
    );
    const card = sourceOf('mot/java-plain/Card.java');
    const handOuts = folderWith({
      'Grid.java': 'class Grid { static void open() { Cell.load("images/back.png"); } }',
      'Cell.java':
        'class Cell { static void load(String name) { if (!new java.io.File(name).exists()) throw new Error(); } }',
      'images/back.png': '',
      'MotGame.java': sourceOf('mot/java-plain/MotGame.java'),
      'Card.java': card,
    });
    const folder = folderWith({
      ...program('mot/java-eclipse', 'one/'),
      'one/src/motgame/MotGame.java': game,
      'two/Card.java': card,
      'two/Juego.java': 'class Juego { public static void main(String[] a) {} }',
      'three/MotGame.java': sourceOf('mot/java-plain/MotGame.java').replace(
        /void main\([^{]*\{/,
        '$& Grid.open();',
      ),
      'three/starter/Grid.java': 'class Grid {}',
    });
    const without = await grade('mot', folder);
    assert.match(
      without.stdout,
      /A hand-out is missing from 2 hand-ins\. You can add it with --provide/,
    );
    const { rows, feedback } = await grade('mot', folder, ['--provide', handOuts]);
    assert.deepEqual(rows().map(inShort), [
      'one | pass | 100 | 0 | 100 | src/motgame/MotGame.java',
      'three | pass | 70 | 30 | 100 | MotGame.java',
      'two | fail | 30 | 70 | 100 | Card.java',
    ]);
    assert.match(rows()[2].summary, /did not use Juego.java/);
    assert.match(feedback('one'), /added Cell.java, Grid.java from the course's hand-outs/);
  });

  it('says so where work was set aside, and gives no final marks where the rest may be in it @full', async () => {
    const buggy = filesOf(withBug('crashes when the last card is played'))['mot.py'];
    const later = 'attempt_2011-02-22-08-00-00';
    const folder = folderWith({
      'one/Work/mot.py': buggy,
      'one/Work - Copy/mot.py': PYTHON,
      'one/backup/mot.py': buggy,
      'two/mot.py': 'print("Welcome to Mot")',
      'two/work.7z': '',
      [`Program 7_three_${ATTEMPT}_mot.py`]: PYTHON,
      [`Program 7_three_${later}_mot.py`]: buggy,
    });
    const { rows, stdout, feedback } = await grade('mot', folder);
    const [one, three, two] = rows();
    assert.match(one.summary, /crashed.* The checker did not use Work - Copy.mot\.py\.$/);
    assert.deepEqual([two.verdict, two.points], ['unchecked', '']);
    assert.match(two.summary, /unfinished\. The rest may be in work.7z/);
    assert.match(three.summary, /An earlier attempt was not marked\.$/);
    assert.match(stdout, /Worth a look:\n +one: .*did not use.*\n +three: .*An earlier attempt/);
    assert.match(feedback('one'), /Note: The checker did not use/);
  });

  it('explains every failure that cost points, once', async () => {
    const twoBugs = python(
      ['return "WINNER"', 'return "LOSER"'],
      ['randint(1, 9)', 'randint(1, 8)'],
    );
    const { feedback } = await grade('mot', folderWith(filesOf(twoBugs, 'one/')));
    assert.equal(feedback('one').match(/never a 9/g).length, 1);
    assert.match(feedback('one'), /\nMistake 2 of 2:\n {2}The game was won, but/);
  });

  it("gives even an unconfined program its own folder and home, and none of the teacher's variables", async () => {
    const seen = folderWith();
    const tell = (name) => `import json, os, tempfile
json.dump({"env": dict(os.environ), "home": os.path.expanduser("~"), "tmp": tempfile.gettempdir(),
    "near": [f for _, _, fs in os.walk("..") for f in fs]}, open(${JSON.stringify(join(seen, name))}, "w"))`;
    const where =
      'System.getProperty("user.home") + "|" + System.getProperty("java.io.tmpdir") + "|" + System.getenv("COURSE_TOKEN")';
    const javaTells = `try (java.io.PrintWriter w = new java.io.PrintWriter(${JSON.stringify(join(seen, 'three'))})) { w.print(${where}); } catch (Exception e) {}`;
    const folder = folderWith({
      'one/mot.py': tell('one'),
      'one/first.txt': '',
      'two/mot.py': tell('two'),
      'two/second.txt': '',
      ...filesOf(
        java([
          'void main(String[] args) {',
          `void main(String[] args) { ${javaTells} if (true) return;`,
        ]),
        'three/',
      ),
    });
    await grade('mot', folder, ['--unconfined'], {
      env: { COURSE_TOKEN: 'secret', LANG: 'C.UTF-8' },
    });
    const [one, two] = ['one', 'two'].map((name) => JSON.parse(readFileSync(join(seen, name))));
    const [home, temporary, token] = readFileSync(join(seen, 'three'), 'utf8').split('|');
    assert.deepEqual(
      [one.env.COURSE_TOKEN, one.env.npm_command, token],
      [undefined, undefined, 'null'],
    );
    assert.equal(new Set([one.home, two.home, home, homedir()]).size, 4);
    assert.deepEqual([one.tmp, temporary], [one.home, home]);
    assert.deepEqual(
      one.near.filter((name) => name.endsWith('.txt')),
      ['first.txt'],
    );
    assert.ok(!existsSync(one.home));
  });

  it("explains a mistake in a student's feedback, on the line that causes it", async () => {
    const code = sourceOf('mystery21/python/mystery21.py').replace(
      'random.shuffle(deck)',
      'deck = random.shuffle(deck)',
    );
    const { feedback } = await grade('mystery21', folderWith({ 'one/mystery21.py': code }), [], {
      findsCause: true,
    });
    assert.match(
      feedback('one'),
      /returns `None`[^]*mystery21\.py:\d+: The mistake is here\n +deck = random/,
    );
  });

  itOnUnix('compiles its helpers once for the whole class @full', async () => {
    const real = findTools(['javac']).find((path) => !path.startsWith(tmpdir()));
    const [jdk, log] = [folderWith({ 'bin/javac': '' }), join(folderWith(), 'calls')];
    writeFileSync(
      join(jdk, 'bin', 'javac'),
      `#!/bin/sh\necho "$@" >> "${log}"\nexec "${real}" "$@"\n`,
    );
    chmodSync(join(jdk, 'bin', 'javac'), 0o755);
    const card = sourceOf('mot/java-plain/Card.java');
    const folder = folderWith({ 'one/Card.java': card, ...program('mot/java-plain', 'two/') });
    const { rows } = await grade('mot', folder, [], {
      env: { JAVA_HOME: jdk, XDG_CACHE_HOME: folderWith() },
    });
    assert.deepEqual(
      rows().map(({ points }) => points),
      ['30', '100'],
    );
    const calls = readFileSync(log, 'utf8').trim().split('\n');
    assert.deepEqual(
      calls.map((call) => /(Helper|Compiler)\.java/.exec(call)?.[1]),
      ['Helper', 'Compiler'],
    );
  });

  it('goes on after a program that hangs', async () => {
    const folder = folderWith({ 'one/mot.py': 'while True: pass', 'two/report.pdf': '' });
    const { rows, code } = await grade('mot', folder, ['--time-limit', '1', '--jobs', '1']);
    assert.deepEqual([code, ...rows().map(({ verdict }) => verdict)], [0, 'fail', 'unchecked']);
    assert.match(rows()[0].summary, /stopped answering/);
  });

  itOnUnix('shows its progress on a terminal', async () => {
    const words = [
      process.execPath,
      CLI,
      'grade',
      'mot',
      folderWith({ 'a/a.pdf': '', 'b/b.pdf': '' }),
    ];
    const inTerminal = [
      '-c',
      'import pty, sys; pty.spawn(sys.argv[1:])',
      ...words,
      '--out',
      folderWith(),
    ];
    const shown = await new Promise((finish) =>
      execFile(findTool(['python3']), inTerminal, (_, stdout) => finish(stdout)),
    );
    assert.match(shown, /Marked 0 of 2[^\n]*Marked 1 of 2[^\n]*Marked 2 of 2[^\n]*Mot: 2 hand-ins/);
  });

  it('refuses a wrong call before it writes anything', async () => {
    const folder = folderWith({ 'one/mot.py': '', 'file.txt': '' });
    const before = filesOf(folder);
    for (const [path, args, message, out] of [
      [join(folder, 'none'), [], /no file or folder/],
      [join(folder, 'file.txt'), [], /is not a zip/],
      [join(folder, 'one'), [], /For one program, use mot check/],
      [folder, ['--jobs', '0'], /--jobs takes a whole number from 1 to 64/],
      [folder, ['--points', 'play'], /--points: "play" is not a stage with/],
      [folder, ['--gradebook', join(folder, 'none')], /--gradebook: There is no file/],
      [folder, ['--gradebook', join(folder, 'file.txt')], /no names from Canvas/],
      [folder, ['--provide', join(folder, 'none')], /--provide: There is no folder/],
      [join(folder, 'one'), ['--provide', folder], /each other's work/],
      [folder, [], /outside the hand-ins/, join(folder, 'marks')],
      [folder, [], /--out takes a folder/, join(folder, 'file.txt')],
    ]) {
      const run = await grade('mot', path, args, { out });
      assert.deepEqual([run.code, run.stdout], [2, '']);
      assert.match(run.stderr, message);
      assert.ok(!existsSync(join(run.out, 'records')));
    }
    assert.deepEqual(filesOf(folder), before);
  });
});
