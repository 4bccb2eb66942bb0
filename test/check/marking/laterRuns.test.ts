import { parse } from 'csv-parse/sync';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../../scripts/lib/until';
import { MarkedFolder } from '../../markedFolder';
import { itOnUnix } from '../../platform';
import { releasesWith } from '../../released';
import { filesOf, zipOf } from '../../zips';
import { CONFINERS, folderWith, isRunning, pathWith, plus } from '../helpers';
import { ATTEMPT, CRASHES, grade, PYTHON } from './grading';

/** Programs that note their name when they start, and a function that gives the names since it last did. */
function withLog() {
  const log = join(folderWith({ log: '' }), 'log');
  const noting = (name, rest = CRASHES) =>
    `open(${JSON.stringify(log)}, "a").write("${name} ")\n${rest}`;
  function started() {
    const names = [...new Set(readFileSync(log, 'utf8').match(/\S+/g))].sort().join();
    writeFileSync(log, '');
    return names;
  }
  return { noting, started };
}

/** So that a program can leave word for its test. */
const FREE = '--unconfined';

describe('a later run of mot grade', () => {
  it('starts only the programs that are new or changed, or that other options would change', async () => {
    const { noting, started } = withLog();
    const files = { 'a/mot.py': noting('a'), 'b/mot.py': noting('b') };
    const folder = folderWith(files);
    const { out, column } = await grade('mot', folder, [FREE, '--seed', 'lab 3']);
    async function again(path, ...args) {
      const { stderr, stdout } = await grade('mot', path, [FREE, ...args], { out });
      assert.equal(stderr, '');
      return { stdout, started: started() };
    }
    assert.equal(started(), 'a,b');

    const zipped = join(folderWith({ 'class.zip': await zipOf(files) }), 'class.zip');
    assert.equal((await again(zipped, '--points', 'play=30')).started, '');
    assert.equal(
      (await again(plus(folder, { 'b/mot.py': noting('B'), 'c/mot.py': noting('c') }))).started,
      'B,c',
    );
    const onlyA = folderWith({ 'a/mot.py': files['a/mot.py'] });
    const forced = await again(onlyA, '--again');
    assert.equal(forced.started, 'a');
    assert.match(
      forced.stdout,
      /kept 2 rows that this download does not have\.\n.*out of 110, with --points play=30/,
    );
    assert.equal((await again(onlyA, '--seed', 'lab 4')).started, 'a');
    assert.deepEqual(column('out_of'), { a: '80', b: '80', c: '80' });
  });

  itOnUnix('checks again what a missing tool left unchecked', async () => {
    const folder = folderWith({ 'a/mot.py': CRASHES });
    const { out, row } = await grade('mot', folder, [], { env: pathWith(...CONFINERS) });
    assert.equal(row('a').verdict, 'unchecked');
    await grade('mot', folder, [], { out });
    assert.equal(row('a').verdict, 'fail');
  });

  for (const signal of ['SIGINT', 'SIGKILL']) {
    itOnUnix(`goes on where ${signal} stopped it, which left nothing running`, async () => {
      const { noting, started } = withLog();
      const [pidFile, env] = [join(folderWith(), 'pid'), { TMPDIR: folderWith() }];
      const hangsOnce = `import os\nif not os.path.exists(${JSON.stringify(pidFile)}):\n  open(${JSON.stringify(pidFile)}, "w").write(f"{os.getpid()}|")\n  while True: pass`;
      const folder = folderWith({
        'a/mot.py': noting('a'),
        'b/mot.py': noting('b', hangsOnce),
        'c/mot.py': noting('c'),
      });
      const grading = grade('mot', folder, [FREE, '--jobs', '1', '--time-limit', '600'], { env });
      const [, pid] = await until('the second program', () =>
        /(.+)\|/.exec(readFileSync(pidFile, 'utf8')),
      );
      grading.child.kill(signal);
      const { code, stdout, column, out } = await grading;
      await until('the program to be gone', () => !isRunning(pid));
      if (signal === 'SIGINT') {
        assert.deepEqual(
          [code, column('verdict'), readdirSync(env.TMPDIR)],
          [130, { a: 'fail' }, []],
        );
        assert.match(stdout, /was stopped before these were marked:\n +b\n +c\n/);
      }
      assert.equal(started(), 'a,b');
      await grade('mot', folder, [FREE], { out });
      assert.deepEqual([started(), Object.keys(column('verdict')).join()], ['b,c', 'a,b,c']);
    });
  }

  it('keeps what is typed while it runs', async () => {
    const { out, sheet, type, column } = await grade('mot', folderWith({ 'a/mot.py': CRASHES }));
    const before = readFileSync(sheet);
    type({ a: { mark: '40' } });
    const typed = join(folderWith({ 'typed.csv': readFileSync(sheet) }), 'typed.csv');
    writeFileSync(sheet, before);
    const saves = `import shutil\nshutil.copy(${JSON.stringify(typed)}, ${JSON.stringify(sheet)})`;
    await grade('mot', folderWith({ 'b/mot.py': saves }), [FREE], { out });
    assert.deepEqual(column('mark'), { a: '40', b: '' });
  });

  itOnUnix('loses nothing to a disk that is full, or a sheet that is locked', async () => {
    const folder = folderWith({ 'a/a.pdf': '' });
    const marked = await grade('mot', folder);
    marked.type({ a: { mark: '40', comment: 'long '.repeat(2000) } });
    const { out, sheet } = marked;
    const typed = readFileSync(sheet);

    // No file can then grow past 4 kB.
    const before = ['/bin/sh', '-c', 'ulimit -f 8; exec "$@"', 'sh'];
    const full = await grade('mot', folder, [], { out, before });
    assert.match(full.stderr, /Cannot write ".*grades\.csv": the disk is full\..* Nothing is lost/);

    // Only Windows lets a spreadsheet lock a file, and this is how Node then fails.
    const locks = `const fs = require('fs'), { openSync } = fs;
      fs.openSync = (path, flags, ...rest) => {
        if (path.endsWith('grades.csv') && flags === 'r+') throw Object.assign(new Error(), { code: 'EBUSY' });
        return openSync(path, flags, ...rest);
      };`;
    const env = { NODE_OPTIONS: `--require "${join(folderWith({ 'a.cjs': locks }), 'a.cjs')}"` };
    const locked = await grade('mot', folder, [], { out, env });
    assert.match(locked.stderr, /Cannot write ".*grades\.csv": it is open in another program/);

    assert.deepEqual([full.code, locked.code, readFileSync(sheet)], [2, 2, typed]);
    assert.deepEqual(
      Object.keys(filesOf(out)).filter((name) => name.endsWith('.part')),
      [],
    );
    assert.match((await grade('mot', folder, [], { out })).feedback('a'), /Your mark is 40 of 100/);
  });
});

for (const release of releasesWith('marks/records')) {
  it(`a folder marked by release ${release} opens whole, and checks only what has changed`, async () => {
    const then = join('test/fixtures/released', release);
    const marked = new MarkedFolder(folderWith(filesOf(join(then, 'marks'))));
    const columns = () => ['verdict', 'points', 'mark', 'comment'].map((it) => marked.column(it));
    const before = columns();
    const download = folderWith({ 'student05_3147_207801_mot.py': CRASHES });
    const { stdout } = await grade('mot', download, [], { out: marked.out });
    assert.match(stdout, /checked 1 hand-in\b/);
    const isEarlier = ([student]) => student !== 'student05';
    const after = columns().map((it) => Object.fromEntries(Object.entries(it).filter(isEarlier)));
    assert.deepEqual(after, before);
    assert.match(marked.feedback('student02'), /Look at position 1 again/);
  });
}

describe('a folder marked by release 0.2.0, which kept no records,', () => {
  const then = 'test/fixtures/released/0.2.0';

  it('opens with what was typed into it, and loses nothing', async () => {
    const marked = new MarkedFolder(folderWith(filesOf(join(then, 'marks'))));
    const game = { deal: '10', draw: '5', refuse: '0', play: '0', ending: '6' };
    marked.type({
      élève03: game,
      student02: { play: '10', seen: 'yes' },
      student04: { points: '12', summary: `${marked.row('student04').summary} Sent by mail` },
    });
    const typed = filesOf(marked.out);
    // One student is missing from this download, and one has mended a mistake.
    const download = filesOf(join(then, 'class'));
    delete download['student01_3143_207797_mot.py'];
    delete download['student02_3144_207798_mot.js'];
    download['student02_3144_207900_mot.py'] = PYTHON;
    const { code } = await grade('mot', folderWith(download), [], { out: marked.out });
    assert.equal(code, 0);
    assert.deepEqual(marked.column('mark'), {
      élève03: '30',
      student01: '100',
      student02: '85.71',
      student04: '12',
    });
    assert.deepEqual([marked.row('student02').ending, marked.row('student02').seen], ['15', 'yes']);
    assert.deepEqual(Object.values(marked.column('notes')), ['', '', '', 'Sent by mail']);
    for (const [name, bytes] of Object.entries(typed)) {
      const copies = [marked.out, join(marked.out, 'earlier-1')].map(
        (folder) => filesOf(folder)[name],
      );
      assert.ok(
        copies.some((copy) => copy?.equals(bytes)),
        name,
      );
    }
    const [[columnsThen], [columnsNow]] = [typed['grades.csv'], marked.text('grades.csv')].map(
      (text) => parse(text, { bom: true }),
    );
    assert.deepEqual(columnsNow.slice(0, columnsThen.length), columnsThen);
  });

  it('keeps its points, and finds a row whose name was cut in another place', async () => {
    const files = Object.entries(filesOf(join(then, 'marks'))).map(([name, bytes]) => [
      name,
      String(bytes)
        .replaceAll('élève03', 'Solitaire_student03')
        .replace(/(Play .*of) 20/, '$1 50')
        .replace('Play      20', 'Play      50'),
    ]);
    const marked = new MarkedFolder(folderWith(Object.fromEntries(files)));
    marked.type({
      Solitaire_student03: { points: '45', by_hand: '100' },
      student01: { play: '50', points: '100' },
      student02: { play: '50', points: '96.25' },
    });
    const download = folderWith({ [`Card_Solitaire_student03_${ATTEMPT}_mot.py`]: CRASHES });
    await grade('mot', download, [], { out: marked.out });
    assert.deepEqual(marked.column('mark'), {
      student01: '130',
      student02: '125.13',
      student03: '58.5',
      student04: '',
    });
  });
});
