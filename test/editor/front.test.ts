// The project in front: what the side bar shows, and what F4 and Run Tests check.

import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { until } from '../../scripts/lib/until';
import { fullUnless } from '../platform';
import { closeViews, fileWith, inWorkspace, run, SIDE_BAR, testLabelled } from './helpers';
import { seen } from './watch';

const read = (path) => readFileSync(join(__dirname, '../..', path), 'utf8');
const TRICK = read('test/programs/mystery21/python/mystery21.py');
const TRANSCRIPT = read('test/fixtures/mot-sample.txt');
/** These stop at once, since no test here is about a game. */
const MOT = 'print("Welcome to Mot")\n';

const open = (uri) => vscode.window.showTextDocument(uri, { preview: false });
const pageNow = () => seen.tables.get(SIDE_BAR).sent?.page;
const pageShows = (test) =>
  until(`the page to show ${test}`, () => test(pageNow()) && pageNow()).catch((error) => {
    const { report, ...rest } = pageNow();
    assert.fail(`${error.message} ${JSON.stringify([report?.name, report?.caveat, rest])}`);
  });
const reportOn = async (name) =>
  (await pageShows(({ report, running }) => !running && report?.name === name)).report;
const listed = (text) =>
  pageNow().kept.find(({ title, detail }) => text.test(`${title} ${detail}`));

async function checked(game, path, text) {
  const uri = fileWith(path, text);
  await open(uri);
  await run(`${game}.checkProgram`);
  return { uri, report: await reportOn(path.replace(/.*\//, '')) };
}

async function edit(uri) {
  await (await open(uri)).edit((text) => text.insert(new vscode.Position(0, 0), '\n'));
}

describe('the project in front', () => {
  beforeEach(closeViews);
  afterEach(() => vscode.workspace.saveAll());

  for (const [what, path, text, game, headline] of [
    [
      'an empty file of the other game',
      'front/Board.java',
      '',
      'Mystery 21',
      /^There is no game yet/,
    ],
    [
      'a second program',
      'front/mot2.js',
      'console.log("Mot: INVALID POSITION"',
      'Mot',
      /does not compile/,
    ],
    ['a project inside it', 'front/old/mot.py', 'print(', 'Mot', /does not compile/],
  ]) {
    it(`is not the one that was checked, with ${what} open${fullUnless(what === 'a second program')}`, async () => {
      await checked('mot', 'front/mot.py', MOT);
      const [uri, name] = [fileWith(path, text), path.replace(/.*\//, '')];
      await open(uri);
      await pageShows(({ report, unchecked }) => !report && unchecked === name);
      await run('mot.checkAgain');
      const report = await reportOn(name);
      assert.equal(report.game, game);
      assert.match(report.headline, headline);
      rmSync(uri.fsPath);
    });
  }

  it('keeps its report when a file beside it is checked that is no program', async () => {
    const { uri, report } = await checked('mot', 'beside/mot.py', MOT);
    await open(fileWith('beside/hello.py', ''));
    await run('mot.checkAgain');
    await reportOn('hello.py');
    await open(uri);
    assert.equal((await reportOn('mot.py')).id, report.id);
  });

  it('is the one that a file of notes lies in, and stays for one that lies in none @full', async () => {
    const { report } = await checked('mot', 'noted/mot.py', MOT);
    await checked('mot', 'unnoted/mot.js', 'console.log("Mot")');
    await open(fileWith('noted/plans/notes.txt', ''));
    assert.equal((await reportOn('mot.py')).id, report.id);
    await open(fileWith('shopping/list.txt', ''));
    await run('mot.checkAgain');
    assert.notEqual((await reportOn('mot.py')).id, report.id);
  });

  it('is out of date by its own files alone, with both games in one folder @full', async () => {
    const cards = fileWith('both/cards.py', '');
    await checked('mot', 'both/mot.py', `import cards\n${MOT}`);
    const trick = await checked('mystery21', 'both/mystery21.py', `exit()\n${TRICK}`);
    await edit(trick.uri);
    await vscode.workspace.saveAll();
    await pageShows(({ report }) => /^This report is out of date/.test(report.caveat));
    // A check looks at every report again before it ends.
    await run('mot.checkAgain');
    assert.match(listed(/mot.py.* in both/).detail, /both$/);

    await edit(cards);
    await pageShows(
      ({ report }) =>
        report?.name === 'mot.py' && /^This report is out of date/.test(report.caveat),
    );
    assert.match(listed(/mystery21.py.* in both/).detail, /both$/);
  });

  it('is the source file, and not the transcript that was checked last', async () => {
    const { report } = await checked('mot', 'pasted/mot.py', MOT);
    await run('mot.checkTranscript', fileWith('pasted.txt', TRANSCRIPT));
    await reportOn('pasted.txt');
    await run('mot.checkAgain');
    assert.notEqual((await reportOn('mot.py')).id, report.id);
  });

  it('is the next transcript, if that is checked while a long one still is', async () => {
    const long = run('mot.checkTranscript', fileWith('long.txt', TRANSCRIPT.repeat(9000)));
    await pageShows(({ running }) => running);
    await run('mot.checkTranscript', fileWith('short.txt', TRANSCRIPT));
    await Promise.all([long, reportOn('short.txt')]);
    assert.equal(listed(/long\.txt/), undefined);
  });

  it('is saved before F4 looks for a program in it', async () => {
    await checked('mot', 'saved/mot.py', MOT);
    const editor = await open(fileWith('unsaved/game.py', ''));
    await editor.edit((text) => text.insert(new vscode.Position(0, 0), `exit()\n${TRICK}`));
    await run('mot.checkAgain');
    assert.equal((await reportOn('game.py')).game, 'Mystery 21');
  });

  it('says that its folder is gone, and Run Tests goes on to the others', async () => {
    await checked('mot', 'gone/Mot.py', MOT);
    await checked('mot', 'here/MOT.py', MOT);
    const before = listed(/MOT.py/).id;
    rmSync(inWorkspace('gone').fsPath, { recursive: true });
    await seen.runTests({ include: ['Mot: Mot.py', 'Mot: MOT.py'].map(testLabelled) });
    assert.notEqual(listed(/MOT.py/).id, before);
    assert.match(testLabelled('Mot: Mot.py').description, /no longer there/);
    assert.match(listed(/Mot.py/).detail, /no longer there/);
  });
});
