// A confined hand-in is bounded in all that it starts, and leaves nothing behind.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../../scripts/lib/until';
import { once } from '../compiling';
import { CONTAINER, ROOT, Teacher, USER } from './teacher';

const text = JSON.stringify;
/** The helper would skip a sleep. None of these runs for over two minutes, even if nothing stops it. */
const START = `import mmap, os, select, sys
def wait(): select.select([], [], [], 120); os._exit(0)
def leave_parent():
    if os.fork(): return False
    os.setsid()
    if os.fork(): os._exit(0)
    os.closerange(0, 3)
    return True
`;

const runaways = (teacher) => ({
  // Each mapping of one small file counts again, which spares the machine.
  'memory/mot.py': `${START}if leave_parent():
    file = open("small", "w+b"); file.write(bytes(40_000_000)); file.flush()
    kept = [mmap.mmap(file.fileno(), 0, mmap.MAP_SHARED | mmap.MAP_POPULATE) for _ in range(30)]
wait()`,
  'disk/mot.py': `${START}folder = ${text(teacher.private)} if os.access(${text(teacher.private)}, os.W_OK) else "."
for name in "abc": os.posix_fallocate(os.open(f"{folder}/{name}", os.O_CREAT | os.O_RDWR), 0, 40_000_000)
wait()`,
  'number/mot.py': `${START}for _ in range(60):
    if not os.fork(): break
wait()`,
  'stays/mot.py': `${START}if leave_parent(): os.execv("/bin/sh", ["sh", "-c", "sleep 120; :", sys.argv[0]])
print(1 / 0)`,
});

const hidden = (teacher) => ({
  'deleted/mot.py': `${START}import tempfile
kept = [tempfile.TemporaryFile() for _ in range(3)]
for file in kept: os.posix_fallocate(file.fileno(), 0, 40_000_000)
wait()`,
  'nested/mot.py': `${START}for _ in range(30): os.mkdir("a" * 200); os.chdir("a" * 200)
os.chmod(".", 0)
wait()`,
  'threads/mot.py': `${START}import _thread
_thread.stack_size(65536)
lock = _thread.allocate_lock(); lock.acquire()
for _ in range(600): _thread.start_new_thread(lock.acquire, ())
print(1 / 0)`,
  // The checker puts a program's files back after each game, and must not do so through a link.
  'links/data/notes.txt': 'theirs',
  'links/mot.py': `import os, shutil
shutil.rmtree("data", ignore_errors=True)
os.symlink(${text(teacher.private)}, "data")
print(1 / 0)`,
  'locked/data/notes.txt': 'theirs',
  'locked/mot.py': `import os, shutil
shutil.rmtree("data", ignore_errors=True)
os.symlink(${text(teacher.private)}, "data")
os.chmod(".", 0o555)
print(1 / 0)`,
});

async function markClass(machine, isConfined) {
  const teacher = new Teacher(machine);
  const { code, stderr } = isConfined
    ? await teacher.grade({ ...runaways(teacher), ...hidden(teacher) }, ['--jobs', '3'])
    : await teacher.grade(runaways(teacher), ['--jobs', '4', '--unconfined', '--time-limit', '1']);
  const { running } = teacher;
  for (const pid of running) {
    // Each has a group of its own, which this test's hand-ins made.
    const group = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[2];
    process.kill(-group, 'SIGKILL');
  }
  assert.deepEqual([code, stderr], [0, '']);
  return { teacher, running, said: teacher.marks.column('summary') };
}

const PROMISES = {
  'is bounded in memory': ({ said }) => assert.match(said.memory, /limit of 1024 MB of memory/),
  'is bounded in disk': ({ said }) => assert.match(said.disk, /limit of 100 MB written/),
  'is bounded in number': ({ said }) => assert.match(said.number, /over 50 other programs/),
  'ends with its check': ({ running }) => assert.deepEqual(running, []),
};

for (const machine of [ROOT, USER, CONTAINER]) {
  describe(`all that a hand-in starts ${machine.name}`, () => {
    const marked = once(() => markClass(machine, true));

    for (const [promise, assertion] of Object.entries(PROMISES)) {
      machine.it(promise, async () => assertion(await marked()));
    }

    machine.it('is bounded where no folder shows it, and in its threads', async () => {
      const { said, teacher } = await marked();
      assert.match(said.deleted, /limit of 100 MB written/);
      assert.match(said.nested, /limit of 100 MB written/);
      assert.match(teacher.marks.feedback('threads'), /can't start new thread/);
    });

    machine.it('is cleared away, and no link of its own is followed', async () => {
      const { teacher } = await marked();
      assert.equal(readFileSync(join(teacher.private, 'notes.txt'), 'utf8'), 'mine');
      assert.deepEqual(teacher.scratchFolders, []);
    });
  });
}

describe('all that a hand-in starts with --unconfined @full', () => {
  const marked = once(() => markClass(USER, false));
  for (const [promise, assertion] of Object.entries(PROMISES)) {
    USER.it(`fails the test that it ${promise}`, async () => {
      const result = await marked();
      assert.throws(() => assertion(result), assert.AssertionError);
    });
  }
});

describe('a confined hand-in ends', () => {
  for (const [machine, signal] of [
    [ROOT, 'SIGKILL'],
    [USER, 'SIGKILL'],
    [USER, 'SIGINT'],
  ]) {
    machine.it(`when mot gets ${signal} ${machine.name}`, async () => {
      const teacher = new Teacher(machine);
      const stays = runaways(teacher)['stays/mot.py'].replace('print(1 / 0)', 'wait()');
      const grading = teacher.grade({ 'stays/mot.py': stays }, ['--time-limit', '600']);
      await until('it to leave its parent', () =>
        teacher.running.some((pid) => /^sh\0-c\0sleep/.test(readFileSync(`/proc/${pid}/cmdline`))),
      );
      grading.child.kill(signal);
      await grading;
      await until('it to be gone', () => teacher.running.length === 0);
    });
  }
});
