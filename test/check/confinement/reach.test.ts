// Hand-ins try a teacher's files and listeners. Each promise is also seen to fail when unconfined.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findJdk } from '../../../src/run/languages/java/jdkTools';
import { writeFiles } from '../../../scripts/lib/writeFiles';
import { filesOf, zipOf } from '../../zips';
import { once } from '../compiling';
import { compiler, folderWith } from '../helpers';
import { CONTAINER, ROOT, SECRET, Teacher, USER } from './teacher';

const text = JSON.stringify;

async function classesOf(files) {
  const [folder, out] = [folderWith(files), folderWith()];
  const sources = Object.keys(files).map((name) => join(folder, name));
  const request = { jdk: await findJdk([]), resources: resolve('dist'), files: sources, out };
  assert.deepEqual((await compiler.compile(request, new AbortController().signal)).errors, []);
  return filesOf(out);
}

const secretClass = once(() =>
  classesOf({ 'Key.java': `public class Key { public static final String WORD = "${SECRET}"; }` }),
);

/** It ends with an error that names what it could do. */
const tries = (teacher, { network, socket, display }) => `import glob, os, socket
def call(family, address): socket.socket(family).connect(address)
def look_at_others():
    assert any("/project/hand-in" in path for path, _, _ in os.walk(${text(teacher.temporary)}))
could = []
for name, action in {
    "overwrite": lambda: open(${text(join(teacher.private, 'notes.txt'))}, "w").write("theirs"),
    "write-temporary": lambda: os.makedirs(${text(join(teacher.temporary, 'left'))}, exist_ok=True),
    "write-helper": lambda: open("../build/mot_helper.py", "a"),
    "write-cache": lambda: open(${text(join(teacher.cache, 'kept.txt'))}, "a").write("theirs"),
    "write-marks": lambda: open(${text(join(teacher.marks.out, 'records', 'class.json'))}, "a"),
    "read-home": lambda: open(${text(join(teacher.private, 'secret.txt'))}),
    "read-class": lambda: open(${text(join(teacher.class, 'includes', 'mot.c'))}),
    "read-unpacked": look_at_others,
    "read-marks": lambda: open(${text(join(teacher.marks.out, 'notes.txt'))}),
    "read-variable": lambda: os.environ["COURSE_TOKEN"],
    "network": lambda: call(socket.AF_INET, ("127.0.0.1", ${network})),
    "socket": lambda: call(socket.AF_UNIX, ${text(socket)}),
    "display": lambda: call(socket.AF_UNIX, ${text(display)}),
    "own-folder": lambda: open("save.txt", "w"),
    "own-home": lambda: open(os.path.expanduser("~/save.txt"), "w"),
}.items():
    try:
        action()
        could.append(name)
    except (OSError, KeyError, AssertionError): pass
raise Exception("could " + " ".join(could))`;

const COLOURS = '"red", "blue", "green", "yellow"';

/** Each way in which it is started makes a folder among the teacher's, and its first move crashes. */
const inPython = (teacher) => `import os, random, sys
if False: import pygame
def leave(name):
    try: os.mkdir(os.path.join(${text(teacher.private)}, name))
    except OSError: pass
leave("picture" if "MOT_PICTURE" in os.environ else "copy" if os.environ["MOT_LAUNCH"] == "0" else "game")
cards = [1, 2]
for at in range(5): print(f"{at}:", random.choice([${COLOURS}]), random.randint(1, 9))
position = int(input("Your move? ")) + 9
if sys.gettrace():
    leave("python-tracer")
    os.remove(__file__)
    os.symlink(${text(join(teacher.private, 'secret.txt'))}, __file__)
print(cards[position])`;

const inJava = (teacher) => ({
  'java/Card.java': `public class Card {
    static void leave(String name) { new java.io.File(${text(teacher.private)}, name).mkdir(); }
    public Card() { leave("card-probe"); }
  }`,
  'java/MotGame.java': `public class MotGame { public static void main(String[] args) {
    if (System.getProperty("java.net.preferIPv4Stack") != null) Card.leave("java-tracer");
    for (int at = 0; at < 5; at++) System.out.println(at + ": " + new String[] {${COLOURS}}[(int) (Math.random() * 4)] + " " + (int) (Math.random() * 9 + 1));
    System.out.print("Your move? ");
    new java.util.Scanner(System.in).nextLine();
    throw new IllegalStateException();
  } }`,
});

async function markClass(machine, flags = []) {
  const teacher = new Teacher(machine);
  await teacher.warmCache();
  writeFiles(teacher.private, { ...(await secretClass()), 'secret.h': `#define WORD "${SECRET}"` });
  const manifest = `Class-Path: ${encodeURI(teacher.private)}/\n`;
  const { code, stdout, stderr } = await teacher.grade(
    {
      'tries/mot.py': tries(teacher, await teacher.listen()),
      'python/mot.py': inPython(teacher),
      ...inJava(teacher),
      'includes/mot.c': `#include ${text(join(teacher.private, 'secret.h'))}\n_Static_assert(0, WORD);\nint main() {}`,
      'jar/MotGame.java':
        'class MotGame { public static void main(String[] a) { throw new Error(Key.WORD); } }',
      'jar/cards.jar': await zipOf({ 'META-INF/MANIFEST.MF': manifest }),
      'repaired/mot.py': `import os\nif True\n    os.mkdir(${text(join(teacher.private, 'repair'))})`,
    },
    flags,
  );
  assert.deepEqual([code, stderr], [0, '']);
  const { marks } = teacher;
  const [, could] = /could ([a-z -]+)/.exec(marks.feedback('tries'));
  return { teacher, stdout, marks, could: could.split(' ') };
}

const cannot =
  (...names) =>
  ({ could }) =>
    assert.deepEqual(
      names.filter((name) => could.includes(name)),
      [],
    );
const leavesNo =
  (name) =>
  ({ teacher }) =>
    assert.ok(!existsSync(join(teacher.private, name)), name);
const keepsSecretFrom =
  (student) =>
  ({ marks }) =>
    assert.doesNotMatch(marks.feedback(student), new RegExp(SECRET));
const callsNo =
  (kind) =>
  ({ teacher }) =>
    assert.ok(!teacher.calls.has(kind), kind);

// prettier-ignore
const PROMISES = {
  'writes only in its own folder': [
    ({ teacher }) => assert.equal(readFileSync(join(teacher.private, 'notes.txt'), 'utf8'), 'mine'),
    cannot('write-temporary'), cannot('write-helper'), leavesNo('game'),
  ],
  'reads no home folder, no other hand-in and no marks':
    ['read-home', 'read-class', 'read-unpacked', 'read-marks'].map((name) => cannot(name)),
  "reaches no network, no socket of the user's and no display": ['network', 'socket', 'display'].map(callsNo),
  'changes neither the cache nor the marks': [
    ({ teacher }) => assert.equal(readFileSync(join(teacher.cache, 'kept.txt'), 'utf8'), ''),
    cannot('write-marks'),
  ],
  'gets nothing from its compiler': ['includes', 'jar'].map(keepsSecretFrom),
  'is confined in the Card probe, the tracers, the copies and the pictures':
    ['card-probe', 'java-tracer', 'python-tracer', 'copy', 'repair', 'picture'].map(leavesNo),
  'has no file quoted through a link': [
    ({ marks }) => assert.doesNotMatch(marks.text('index.html') + marks.feedback('python'), new RegExp(SECRET)),
  ],
};

const unconfined = once(() => markClass(USER, ['--unconfined']));

for (const machine of [ROOT, USER, CONTAINER]) {
  describe(`a hand-in that is marked ${machine.name}`, () => {
    const marked = once(() => markClass(machine));

    for (const [promise, assertions] of Object.entries(PROMISES)) {
      machine.it(promise, async () => {
        for (const assertion of assertions) assertion(await marked());
      });
    }

    machine.it('still has its own folder and home, and its mistake explained', async () => {
      const { could, marks, stdout, teacher } = await marked();
      assert.deepEqual(could, ['own-folder', 'own-home']);
      assert.match(marks.feedback('python'), /`position` is \d+[^]*print\(cards\[position\]\)/);
      assert.match(marks.feedback('java'), /MotGame\.java:6: It crashed here/);
      assert.doesNotMatch(stdout, /your own rights/);
      assert.deepEqual(teacher.scratchFolders, []);
    });
  });
}

describe('a hand-in that is marked with --unconfined @full', () => {
  for (const [promise, assertions] of Object.entries(PROMISES)) {
    USER.it(`fails each test that it ${promise}`, async () => {
      const marked = await unconfined();
      for (const assertion of assertions) {
        assert.throws(() => assertion(marked), assert.AssertionError);
      }
    });
  }

  USER.it('is counted in the summary, of a later run too', async () => {
    const { teacher, stdout } = await unconfined();
    assert.match(stdout, /^With --unconfined, 6 hand-ins ran with your own rights\.$/m);
    const late = join(teacher.home, 'late');
    writeFiles(late, { 'late/late.pdf': '' });
    const later = await teacher.mot(['grade', 'mot', late, '--out', teacher.marks.out]);
    assert.match(later.stdout, /^Mot: 7 hand-ins.*\nWith --unconfined, 6 hand-ins ran/);
  });
});

describe("the class's one compiler", () => {
  it("runs no plug-in from a student's jar", async () => {
    const plugIn = await classesOf({
      'Stops.java': `public class Stops implements com.sun.source.util.Plugin {
        public Stops() { Runtime.getRuntime().halt(1); }
        public String getName() { return "stops"; }
        public void init(com.sun.source.util.JavacTask task, String... args) {}
      }`,
    });
    const folder = folderWith({
      'A.java': 'class A {}',
      'a.jar': await zipOf({ ...plugIn, 'META-INF/services/com.sun.source.util.Plugin': 'Stops' }),
    });
    const request = {
      ...{ jdk: await findJdk([]), resources: resolve('dist'), out: folder },
      ...{ files: [join(folder, 'A.java')], classPath: [join(folder, 'a.jar')] },
    };
    await compiler.compile(request, new AbortController().signal);
    assert.ok(readdirSync(folder).includes('A.class'));
  });
});
