// What is confined, what is refused where that cannot be done, and what a user is then told.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../../scripts/lib/writeFiles';
import { sandboxExec } from '../../../src/run/confinement/sandboxExec';
import { findTool } from '../../../src/run/process/findTool';
import { itOnLinux } from '../../platform';
import { zipOf } from '../../zips';
import { assertVerdict, check, folderWith, pathWith, plus, script } from '../helpers';
import { CRASHES, grade } from '../marking/grading';
import { CONTAINER, OPEN_CONTAINER, Teacher, USER } from './teacher';

const text = JSON.stringify;

/** A program that makes a folder outside its own, and a function that tells whether it has. */
function trespasser() {
  const place = join(folderWith(), 'made');
  const code = `import os\nos.makedirs(${text(place)}, exist_ok=True)\n${CRASHES}`;
  return { code, hasRun: () => existsSync(place) };
}

function pathWithBwrap(code) {
  const env = pathWith('python3');
  writeFiles(env.PATH, { bwrap: `#!/bin/sh\n${code}` });
  chmodSync(join(env.PATH, 'bwrap'), 0o755);
  return env;
}

describe('where a hand-in cannot be confined, mot grade runs and writes nothing, and says why:', () => {
  const asWindows = "Object.defineProperty(process, 'platform', { value: 'win32' });";
  // prettier-ignore
  for (const [name, envOf, words] of [
    ['bubblewrap is missing', () => pathWith(), /not installed\.\nInstall it, .*"sudo apt install bubblewrap"/],
    ['it is not allowed', () => pathWithBwrap('echo "bwrap: setting up uid map: Permission denied" >&2; exit 1'), /could not start a program: bwrap: setting up uid map.*\nOn Ubuntu 24\.04[^]*bwrap-userns-restrict/],
    ['it confines nothing', () => pathWithBwrap('while [ "$1" != -- ]; do shift; done; shift; exec "$@"'), /could still read .*home.*, and could write to .*, and could open a connection/],
    ['this is Windows', ({ base }) => ({ NODE_OPTIONS: `--require "${join(plus(base, { 'a.cjs': asWindows }), 'a.cjs')}"` }), /Windows has no tool.*\n.*run this in WSL.*Gradescope/],
  ]) {
    USER.it(name, async () => {
      const teacher = new Teacher(USER);
      const env = envOf(teacher);
      if (env.PATH) chmodSync(env.PATH, 0o755);
      const handIn = `open(${text(join(teacher.marks.out, 'ran'))}, "w")`;
      const { code, stdout, stderr } = await teacher.grade({ 'a/mot.py': handIn }, [], env);
      assert.deepEqual([code, stdout, readdirSync(teacher.marks.out)], [2, '', ['notes.txt']]);
      assert.match(stderr, /^error: Nothing was run[^]*\nWith --unconfined they run anyway/);
      assert.match(stderr, words);
    });
  }

  OPEN_CONTAINER.it("a container's folders are open to every user", async () => {
    const teacher = new Teacher(OPEN_CONTAINER);
    chmodSync(teacher.home, 0o711);
    const { code, stderr } = await teacher.grade({ 'a/mot.py': CRASHES });
    assert.equal(code, 2);
    assert.match(stderr, /could still read .*marks.*write to \/tmp.*\n.*chmod 700[^]*\n +chgrp /);
  });

  itOnLinux('--unconfined is not remembered', async () => {
    const [folder, env] = [folderWith({ 'a/a.pdf': '' }), pathWith()];
    const { code, out } = await grade('mot', folder, ['--unconfined'], { env });
    assert.deepEqual([code, (await grade('mot', folder, [], { env, out })).code], [0, 2]);
  });
});

describe('mot check', () => {
  const withoutBwrap = () => pathWith('python3');

  itOnLinux('confines a path, and says what the program may not do', async () => {
    const { code, hasRun } = trespasser();
    const report = await check('mot', [script(code)]);
    assertVerdict(report, 'unchecked', /a file outside its own folder.*Read-only file system/);
    assert.match(report.notes.join(), /--unconfined allows both/);
    assert.deepEqual([hasRun(), report.stderr], [false, '']);
  });

  itOnLinux('runs a path as it is where it cannot be confined, and says so', async () => {
    const { code, hasRun } = trespasser();
    const { stderr } = await check('mot', [script(code)], { env: withoutBwrap() });
    assert.equal(stderr, 'The program runs with your own rights. Bubblewrap is not installed.\n');
    assert.ok(hasRun());
  });

  itOnLinux('refuses a zip or --provide there, unless it is given --unconfined', async () => {
    const { code, hasRun } = trespasser();
    const zip = join(folderWith({ 'a.zip': await zipOf({ 'mot.py': code }) }), 'a.zip');
    for (const words of [[zip], [script(code), '--provide', folderWith()]]) {
      const refused = await check('mot', words, { env: withoutBwrap() });
      assert.deepEqual([refused.code, hasRun()], [2, false]);
      assert.match(refused.stderr, /Nothing was run/);
    }
    const { stderr } = await check('mot', [zip, '--unconfined'], { env: withoutBwrap() });
    assert.match(stderr, /your own rights\. You gave --unconfined\./);
    assert.ok(hasRun());
  });

  itOnLinux("leaves a command to be the user's own", async () => {
    const { code, hasRun } = trespasser();
    await check('mot', ['--', findTool(['python3']), '-c', code]);
    assert.ok(hasRun());
  });

  itOnLinux("finds the user's own packages, but shows nothing beside them", async () => {
    const course = folderWith({ 'answers.txt': '', 'shared/cardart.py': 'WORD = "found"' });
    execFileSync(findTool(['python3']), ['-m', 'venv', '--without-pip', course]);
    const [version] = readdirSync(join(course, 'lib'));
    plus(course, { [`lib/${version}/site-packages/colours.py`]: '' });
    const program = script(
      `import cardart, colours, os\nraise Exception(cardart.WORD, os.path.exists(${text(join(course, 'answers.txt'))}))`,
    );
    const PATH = `${join(course, 'bin')}:${process.env.PATH}`;
    const report = await check('mot', [program], {
      env: { PATH, PYTHONPATH: join(course, 'shared') },
    });
    assertVerdict(report, 'fail', /\('found', False\)/);
  });

  itOnLinux('does not blame a program for tools that cannot start confined', async () => {
    const tools = folderWith({ 'elsewhere/python': '' });
    const wrapper = join(tools, 'python3');
    const answers = `[ "$1" = -c ] && echo "${wrapper}" || exec "${tools}/elsewhere/python"`;
    plus(tools, { python3: `#!/bin/sh\n${answers}` });
    chmodSync(wrapper, 0o755);
    const env = { PATH: `${tools}:${process.env.PATH}` };
    const report = await check('mot', [script(CRASHES)], { env });
    assertVerdict(report, 'unchecked', /did not start when they were confined.*not found/);
  });
});

describe('mot check --gradescope', () => {
  async function resultsOf(machine, handIn) {
    const teacher = new Teacher(machine);
    const results = join(teacher.base, 'results', 'results.json');
    writeFiles(teacher.class, handIn(results));
    await teacher.mot(['check', 'mot', teacher.class, '--no-cause', '--gradescope', results], {
      ...(machine === USER && { PATH: '' }),
    });
    return JSON.parse(readFileSync(results, 'utf8'));
  }

  CONTAINER.it('gives a hand-in the packages that came with it', async () => {
    const { output } = await resultsOf(OPEN_CONTAINER, () => ({
      'mot.js': 'throw new Error(require("cardart"));',
      'node_modules/cardart/index.js': 'module.exports = "found";',
    }));
    assert.match(output, /Error\W+found/);
  });

  CONTAINER.it('runs a program as another user, who cannot change the results', async () => {
    const { output } = await resultsOf(OPEN_CONTAINER, (results) => ({
      'mot.py': `import os\nraise Exception(os.getuid() > 0, [it for it in (${text(results)}, "/tmp", "/dev/shm", ".") if os.access(it, os.W_OK)])`,
    }));
    assert.match(output, /\(True, \['\.'\]\)/);
  });

  USER.it('says in the results why it ran nothing', async () => {
    const { score, output } = await resultsOf(USER, () => ({ 'mot.py': CRASHES }));
    assert.equal(score, 0);
    assert.match(output, /this score is not your mark[^]*Bubblewrap is not installed/);
  });
});

describe("macOS's profile, which no test can run,", () => {
  const wordsFor = (command) =>
    sandboxExec.wordsFor({ command, scratch: '/s "1")', writable: ['/s "1")/home'], tools: [] });

  it('takes paths as parameters, and lets only its own folder be written', () => {
    const [, , profile, ...rest] = wordsFor({});
    const written = [...profile.matchAll(/file-write\* \(subpath \(param "(\w+)"/g)];
    assert.deepEqual(
      written.map(([, name]) => rest.find((word) => word.startsWith(`${name}=`)).split('=')[1]),
      ['/s "1")/home'],
    );
    assert.doesNotMatch(profile, /"1"|network|process-fork/);
  });

  it('opens to the tracer the one port that it is told of', () => {
    const words = wordsFor({ usesLoopback: true });
    const ports = words[2].match(/(?<=localhost:)[^"]+/g);
    assert.deepEqual(ports, Array(2).fill(words.at(-1).replace('MOT_TRACER_PORT=', '')));
  });
});
