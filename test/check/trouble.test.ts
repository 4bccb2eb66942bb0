import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../scripts/lib/until';
import { itOnUnix, itUnlessWine } from '../platform';
import {
  assertVerdict,
  blamedLine,
  c,
  check,
  firstFailure,
  folderWith,
  idsOf,
  isRunning,
  java,
  javaCard,
  javaScript,
  judge,
  plus,
  python,
  reportOn,
  script,
} from './helpers';

describe('a program in trouble', () => {
  it('has its crash linked to its line, in Java and in Python', async () => {
    for (const [bug, exception, code] of [
      [
        'crashes on an empty cell',
        /crashed: java.lang.NullPointerException(?!.*<local)/,
        /getColor/,
      ],
      ['crashes when the last card is played', /crashed: IndexError/, /\[/],
    ]) {
      const report = await reportOn({ bug });
      assertVerdict(report, 'fail', exception);
      assert.match(blamedLine(report), code);
    }
  });

  it('has the call linked too, where a method crashes on what it was given', async () => {
    const folder = python(
      ['if pos == 0 or', 'if first([]) or pos == 0 or'],
      ['import random', 'import random\ndef first(cards): return cards[0]'],
    );
    const { locations } = firstFailure(await judge('mot', folder));
    assert.deepEqual(
      locations.map(({ code, message }) => [code.slice(0, 9), message.slice(0, 10)]),
      [
        ['def first', 'It crashed'],
        ['if first(', 'It was cal'],
      ],
    );
  });

  it('still crashes on the second Scanner after it has closed the first', async () => {
    const folder = java([
      'int pos = scan.nextInt();',
      'scan = new Scanner(System.in); int pos = scan.nextInt(); scan.close();',
    ]);
    assertVerdict(await judge('mot', folder), 'fail', /NoSuchElementException/);
  });

  // prettier-ignore
  for (const [language, make] of Object.entries({
    Java: () => java(['if (pos < 0 ||', 'while (pos == 0) { pos *= Math.abs(pos); }\nif (pos < 0 ||']),
    Python: () => python(['if pos == 0 or', 'while pos == 0: pos *= 2\n            if pos == 0 or']),
    JavaScript: () => javaScript(['if (position === 0) {', 'while (position === 0) {}\nif (position === 0) {']),
    C: () => c(['if (pos == 0) {', 'while (pos == 0) {}\nif (pos == 0) {']),
  })) {
    it(`is stopped in an endless loop, which is charged to its input and line, in ${language}`, async () => {
      const report = await check('mot', [make(), '--time-limit', '3']);
      assertVerdict(report, 'fail', /endless loop/);
      assert.deepEqual([idsOf(report, 'failed'), firstFailure(report).input], [['draw'], '0']);
      // Only Linux has a tool that turns an address into a line.
      if (language !== 'C' || process.platform === 'linux') assert.match(blamedLine(report), /while \(?pos\w* ===? 0/);
    });
  }

  it('is stopped in a flood of output, of which little is kept', async () => {
    const report = await check('mot', [script('while True: print("INVALID POSITION")')]);
    assertVerdict(report, 'fail', /printed over 256 kB.*"INVALID POSITION"/);
    assert.ok(report.stdout.length < 50_000);
  });

  it('crashes on a random.py of its own, as it does in a terminal', async () => {
    const report = await judge('mot', plus(python(), { 'random.py': 'print("My first program")' }));
    assertVerdict(report, 'fail', /module 'random' has no attribute 'choice'/);
  });

  it('starts with a main that is not static only if it does so in a terminal', async () => {
    const folder = java(['public static void main', 'public void main']);
    execFileSync('javac', ['MotGame.java'], { cwd: folder });
    const plain = spawnSync('java', ['MotGame'], { cwd: folder, encoding: 'utf8' });
    const report = await judge('mot', folder);
    if (plain.stdout.includes('Your current cards')) assertVerdict(report, 'pass');
    else assertVerdict(report, 'fail', /not both public and static/);
  });

  // prettier-ignore
  for (const [language, make, limit] of [
    ['Java', () => java(['Scanner scan', 'long[] all = new long[99999999]; Scanner scan']), /limit of 512 MB of memory/],
    ['Python', () => script('all = []\nwhile True: all.append(b"mot" * 9999999)'), /limit of 1024 MB of memory/],
    ['JavaScript', () => folderWith({ 'mot.js': 'for (let n = 0; ; n++) require("fs").writeFileSync(`log${n}`, Buffer.alloc(9e6));' }), /limit of 100 MB written/],
    ['C', () => folderWith({ 'mot.c': '#include <stdio.h>\nchar text[999999];\nint main() { FILE *log = fopen("log", "w"); for (;;) fwrite(text, 1, sizeof text, log); }' }), /limit of 100 MB written/],
  ]) {
    const test = language === 'Python' ? itUnlessWine("Wine's tasklist reports no memory") : it;
    test(`is stopped at the ${limit.source}, in ${language}`, async () => {
      assertVerdict(await judge('mot', make(), { timeLimit: 3600, lanes: 1 }), 'fail', limit);
    });
  }

  it('cannot steer the terminal that shows its report', async () => {
    const program = script('print("\\x1b]0;x\\x07\\x1b[2Jhi\\x08\\x9b")');
    const { stdout } = await check('mot', [program, '--verbose'], { json: false });
    assert.match(stdout, /Transcript:\n +hi\n/);
  });
});

describe('an unconfined check leaves no process, and no scratch folder beyond the next check,', () => {
  const ENDINGS = {
    'its time limit': [],
    SIGINT: ['SIGINT'],
    SIGQUIT: ['SIGQUIT'],
    'a doubled signal': ['SIGTERM', 'SIGINT'],
    SIGKILL: ['SIGKILL'],
  };
  for (const [ending, signals] of Object.entries(ENDINGS)) {
    itOnUnix(`after ${ending}`, async () => {
      const env = { TRACES: join(folderWith(), 'traces'), TMPDIR: folderWith() };
      const program = script(
        [
          'import os, subprocess, sys',
          'other = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])',
          'open(os.environ["TRACES"], "w").write(f"{os.getpid()}|{other.pid}|{os.getcwd()}|")',
          'while True: pass',
        ].join('\n'),
      );
      const checking = check(
        'mot',
        [program, '--unconfined', '--time-limit', signals.length ? '600' : '1'],
        {
          env,
        },
      );
      const [, pid, otherPid, scratch] = await until('the program', () =>
        /(.+)\|(.+)\|(.+)\|/.exec(readFileSync(env.TRACES, 'utf8')),
      );
      for (const signal of signals) checking.child.kill(signal);
      const { code } = await checking;
      if (ending === 'SIGINT') assert.equal(code, 130);
      await until('both processes to be gone', () => ![pid, otherPid].some(isRunning));
      assert.equal(existsSync(scratch), ending === 'SIGKILL');
      await check('mot', [folderWith()], { env });
      assert.ok(!existsSync(scratch));
    });
  }
});

describe('a failure', () => {
  it('gives the cards before, the input, both listings, the rule, a hint and the transcript', async () => {
    const { before, input, expected, actual, rule, hint, transcript, replay } = firstFailure(
      await reportOn({ bug: 'shifts the cards left' }),
    );
    const cards = (listing) => listing.split('\n').map((line) => line.slice(3));
    assert.equal(cards(expected)[input], cards(before).at(-1));
    assert.equal(cards(actual)[input], cards(before)[Number(input) + 1]);
    assert.deepEqual(replay, { cards: cards(before).join(', '), inputs: [input] });
    assert.match(rule, /the last card fills its gap/);
    assert.match(hint, /moved left\. Only the last card should move/);
    assert.ok(
      transcript.startsWith('Welcome to MOT!') &&
        transcript.includes(`card: ${input}\nYour current cards:\n${actual}`),
    );
  });

  it('shows a character that cannot be seen', async () => {
    const report = await judge(
      'mot',
      javaCard(['color + " " + number', 'color + "\\u00a0" + number']),
    );
    const { expected, actual } = firstFailure(report);
    assert.equal(actual, expected.replace(' ', '<U+00A0>'));
  });

  it('leaves half-finished work its earlier stages', async () => {
    const report = await reportOn({ bug: 'stops after showing the 21 cards' });
    assert.deepEqual(idsOf(report, 'passed'), [
      'runs',
      'deck',
      'deck-display',
      'shuffle',
      'first-21',
    ]);
  });
});
