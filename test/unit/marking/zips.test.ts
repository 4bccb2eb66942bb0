import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { classListOf } from '../../../src/grade/handIn/classList';
import { Refusal } from '../../../src/grade/handIn/items';
import { Unpacker } from '../../../src/grade/handIn/unpack';
import { folderWith } from '../../check/helpers';
import { zipOf } from '../../zips';
import { mangle, RUNS } from '../mangle';
import { ATTEMPT, fateOf, onDisk, readClass, renamed } from './downloads';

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

  it('may hold a virtual environment of any name, even around the program', async () => {
    const environment = (folder) => ({
      [`${folder}pyvenv.cfg`]: 'home = /usr/bin',
      [`${folder}bin/python`]: { content: '/usr/bin/python3', unixMode: 0o120777 },
      [`${folder}lib64`]: { content: 'lib', unixMode: 0o120777 },
      [`${folder}Lib/site-packages/pip/__main__.py`]: 'pip',
    });
    for (const folder of ['cs101/', '']) {
      const zip = await zipOf({ 'mot.py': 'own', ...environment(folder) });
      assert.deepEqual(await fateOf(zip), { 'mot.py': 'own' });
    }
    const without = { 'mot.py': 'own', 'lib/cards.py': 'cards' };
    assert.deepEqual(await fateOf(await zipOf(without)), without);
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
    ['is packed in an unusual way', packedWithBzip2, /compression that the checker cannot read/],
    ['states a huge size', () => claiming(2 ** 31, 'x'), /limit of 100 MB/],
    ['states less than it holds', () => claiming(10, Buffer.alloc(2 ** 24)), /damaged/],
    ['has too many files', () => many(2001, 'a'), /limit of 2,000 files/],
    ['has too many zips inside each other', () => nested(4), /limit of 3 zips/],
    ['has too many folders inside each other', () => one(`${'a/'.repeat(21)}mot.py`), /limit of 20 folders/],
    ['has a name that no disk takes', () => one(`${'a'.repeat(253)}.py`), /name that is too long/],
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
