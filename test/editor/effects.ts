// What each command must do. Every test starts with no view open and its game under way.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { until } from '../../scripts/lib/until';
import { readGameCode, writeGameCode } from '../../src/core/storage/gameCode';
import { mot } from '../../src/games/mot/game';
import { mystery21 } from '../../src/games/mystery21/game';
import { MOT_EASY_WIN, MOT_SAMPLE, MYSTERY_DECK } from '../samples';
import { played } from '../unit/helpers';
import {
  codeOf,
  editorShows,
  fileWith,
  firstSnapshot,
  gameTerminals,
  inWorkspace,
  run,
  runAndChooseSecond,
  runAndDismiss,
  SIDE_BAR,
  tableShows,
  tabs,
  terminalShows,
  testLabelled,
  type,
} from './helpers';
import { seen } from './watch';

/** This file is bundled into out/editor, and the extension host has its own working folder. */
const ROOT = join(__dirname, '../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const WRONG_MOVE = read('test/fixtures/released/0.1.0/mot-wrong-move.txt');
const codeFor = (rules, request, moves) => writeGameCode(played(rules, request, moves)).value;

/** `home` is where the table opens, and typing 1 ends the game `nearEnd`. */
export const GAMES = {
  mot: {
    rules: mot,
    title: 'Mot',
    home: 'mot.panel',
    underWay: codeFor(mot, MOT_SAMPLE, ['3', '1', '0']),
    lastCards: /3: green 5\nPick a card[^\n]*$/,
    nextMove: '0',
    nearEnd: codeFor(mot, MOT_EASY_WIN, ['1']),
    over: codeFor(mot, MOT_EASY_WIN, ['1', '1']),
  },
  mystery21: {
    rules: mystery21,
    title: 'Mystery 21',
    home: SIDE_BAR,
    underWay: codeFor(mystery21, MYSTERY_DECK, ['', '2', '3']),
    lastCards: /g2 b12\n[^\d]*Which row[^\n]*$/,
    nextMove: '1',
    nearEnd: codeFor(mystery21, MYSTERY_DECK, ['', '2', '3']),
    over: codeFor(mystery21, MYSTERY_DECK, ['', '2', '3', '1']),
  },
};

const current = async (id) => readGameCode(GAMES[id].rules, await codeOf(id)).value;
const opensAid = (id, aid) => tableShows(GAMES[id].home, ({ aids }) => aids.includes(aid));
const locationOf = (id) => vscode.workspace.getConfiguration(id).get('location');

function sharedEffects(id) {
  const { rules, title, home, underWay, lastCards, nextMove, nearEnd } = GAMES[id];
  const { line, deal } = readGameCode(rules, underWay).value;
  const program = (folder) =>
    fileWith(`${id} ${folder}/${id}.py`, read(`test/programs/${id}/python/${id}.py`));
  const counted = ({ record }) =>
    record && record.unaided.played + record.helped.played + record.watched;

  async function finishGame() {
    await run(`${id}.playInTerminal`);
    await type('1');
    await tableShows(home, ({ status }) => /Winner|Your card is/.test(status.title));
  }

  return {
    async newGame(command) {
      await run(command);
      await tableShows(home, (table) => table.played === 0);
      assert.notEqual((await current(id)).deal.seed, deal.seed);
    },
    async newGameWith(command) {
      await runAndDismiss(command);
      assert.equal(await codeOf(id), underWay);
      await run(command, 'lab 3');
      await tableShows(home, (table) => table.played === 0);
      assert.equal(await codeOf(id), codeFor(rules, 'lab 3'));
      assert.equal((await tableShows(home)).seed, 'lab 3');
    },
    async open(command) {
      await run(command);
      assert.equal((await tableShows(home)).played, line.length);
    },
    async undo(command) {
      await run(command);
      assert.deepEqual([(await current(id)).line, tabs()], [line.slice(0, -1), []]);
    },
    async redo(command) {
      await run(`${id}.undo`);
      assert.notEqual(await codeOf(id), underWay);
      await run(command);
      assert.deepEqual([await codeOf(id), tabs()], [underWay, []]);
    },
    async restart(command) {
      await run(command);
      const restarted = await current(id);
      assert.deepEqual([restarted.deal, restarted.line, tabs()], [deal, [], []]);
      await run(`${id}.undo`);
      assert.equal(await codeOf(id), underWay);
    },
    async previousGame(command) {
      await run(`${id}.restart`);
      await run(command);
      assert.deepEqual([await codeOf(id), tabs()], [underWay, []]);
    },
    async nextGame(command) {
      await run(`${id}.restart`);
      await run(`${id}.previousGame`);
      await run(command);
      assert.deepEqual([(await current(id)).line, tabs()], [[], []]);
      await run(`${id}.previousGame`);
    },
    async copyGameCode(command) {
      await vscode.env.clipboard.writeText('something else');
      await run(command);
      assert.equal(await vscode.env.clipboard.readText(), underWay);
    },
    async playInTerminal(command) {
      await run(command);
      await run(command);
      assert.deepEqual(
        gameTerminals().map(({ name }) => name),
        [title],
      );
      await type(nextMove);
      await until('the typed move', async () => (await current(id)).played === line.length + 1);
      await type('\x1a', false);
      await terminalShows(new RegExp(`--- Undo ---[^]*${lastCards.source}`));
      assert.equal(await codeOf(id), underWay);
      await type('redo');
      await type('redo');
      await terminalShows(/--- Redo ---[^]*nothing to redo/);
      assert.equal((await current(id)).played, line.length + 1);
      await run(`${id}.undo`);
    },
    async showTranscript(command) {
      await run(command);
      assert.equal((await editorShows('output', lastCards)).languageId, 'mot-transcript');
    },
    async openTranscript(command) {
      await run(command);
      const document = await editorShows(`${id}-transcript`, lastCards);
      assert.equal(document.languageId, 'mot-transcript');
      await run(`${id}.undo`);
      await until('the undone move to go', () => !lastCards.test(document.getText()));
      assert.doesNotMatch(document.getText(), /Undo/);
    },
    async showRecord(command) {
      await run(`${id}.newGameWith`, nearEnd);
      await run(command);
      const before = counted(await opensAid(id, 'record'));
      await finishGame();
      await tableShows(home, (table) => counted(table) === before + 1);
    },
    async resetRecord(command) {
      await run(`${id}.newGameWith`, nearEnd);
      await finishGame();
      await runAndDismiss(command);
      await run(`${id}.showRecord`);
      await tableShows(home, (table) => counted(table) > 0);
      await runAndChooseSecond(command);
      await tableShows(home, (table) => counted(table) === 0);
    },
    async showKeptSaves(command) {
      await run(command);
      assert.equal((await editorShows('untitled', /^\[\]$/)).languageId, 'json');
    },
    async moveToPanel(command) {
      await vscode.workspace.getConfiguration(id).update('location', 'sideBar', true);
      await run(command);
      assert.equal(firstSnapshot(`${id}.panel`).played, line.length);
      await until('the page to run, and be answered', () => seen.tables.get(`${id}.panel`).sent);
      assert.equal((await tableShows(`${id}.panel`)).played, line.length);
      assert.equal(locationOf(id), 'panel');
    },
    async moveToSideBar(command) {
      await vscode.workspace.getConfiguration(id).update('location', 'panel', true);
      await run(command);
      assert.equal(
        (await tableShows(SIDE_BAR, ({ view }) => view.game === id)).played,
        line.length,
      );
      assert.equal(locationOf(id), 'sideBar');
    },
    async startAssignment(command) {
      await runAndDismiss(command);
      const own = fileWith(`${id} start/BRIEF.md`, 'My own notes');
      await run(command, inWorkspace(`${id} start`));
      await editorShows('file', /BRIEF\.md describes/);
      assert.equal(readdirSync(inWorkspace(`${id} start`).fsPath).length, 4);
      assert.equal(readFileSync(own.fsPath, 'utf8'), 'My own notes');
    },
    async playProgram(command) {
      await run(command, program('played'));
      await terminalShows(/(red|blue|green|yellow) \d|[rbgy]\d+ +[rbgy]\d/);
    },
    async stepThrough(command) {
      await run(command, program('stepped'));
      const session = await until('the debugger', () => vscode.debug.activeDebugSession);
      const { stackFrames } = await session.customRequest('stackTrace', { threadId: 1 });
      assert.equal(stackFrames[0].source.name, `${id}.py`);
      await vscode.debug.stopDebugging(session);
    },
    async zipProgram(command) {
      await run(command, program('zipped'));
      assert.match(String(readdirSync(inWorkspace(`${id} zipped`).fsPath)), /\.zip/);
    },
    async checkProgram(command) {
      await run(command, fileWith(`${id}/${id}.py`, read(`test/programs/${id}/python/${id}.py`)));
      assert.match(testLabelled(`${title}: ${id}.py`).description, /^pass\./);
    },
    async checkTranscript(command) {
      await runAndDismiss(command);
      await run(command, fileWith('right.txt', read(`test/fixtures/${id}-sample.txt`)));
      assert.match(testLabelled(`${title}: right.txt`).description, /^pass\./);
    },
  };
}

const MOT_EFFECTS = {
  async demonstrateCard(command) {
    await run(command);
    await editorShows('output', /a\.equals\(b\) +true/);
  },
  async hint(command) {
    await run(command);
    assert.match((await opensAid('mot', 'hint')).status.text, /chance to win is \d+%/);
  },
  async review(command) {
    await run(command);
    assert.ok((await opensAid('mot', 'review')).view.coach.review);
  },
  async toggleOdds(command) {
    await run(command);
    await opensAid('mot', 'odds');
    await run(command);
    await tableShows('mot.panel', ({ aids }) => !aids.includes('odds'));
  },
  async showArray(command) {
    await run(command);
    await opensAid('mot', 'array');
  },
  async playThisFile(command) {
    await run(command, fileWith('this/lab.js', read('test/programs/mot/javascript/mot.js')));
    await terminalShows(/(red|blue|green|yellow)\W+\d/i);
  },
  async checkThisFile(command) {
    await run(command, fileWith('lab/lab.js', read('test/programs/mot/javascript/mot.js')));
    assert.match(testLabelled('Mot: lab.js').description, /^pass\./);
  },
  async checkAgain(command) {
    const right = read('test/fixtures/mot-sample.txt');
    await run('mot.checkTranscript', fileWith('again.txt', right));
    fileWith('again.txt', WRONG_MOVE);
    await run(command);
    assert.match(testLabelled('Mot: again.txt').description, /^fail\./);
  },
  async openPosition(command) {
    await run(command);
    assert.equal(await codeOf('mot'), GAMES.mot.underWay);
    await run('mot.checkTranscript', fileWith('wrong.txt', WRONG_MOVE));
    const older = seen.failures.at(-1);
    await run(
      'mot.checkTranscript',
      fileWith('wrong.txt', WRONG_MOVE.replaceAll('yellow', 'green')),
    );
    assert.notEqual(seen.failures.at(-1).message.contextValue, older.message.contextValue);
    await run(command, older);
    await opensAid('mot', 'array');
    const { deal, line } = await current('mot');
    assert.deepEqual([deal.cards, line], ['r4b5r6b4y9', ['3']]);
  },
};

const performs = (variant) => async (command) => {
  await run(command);
  await tableShows(SIDE_BAR, ({ view }) => view.variant === variant);
  assert.equal((await current('mystery21')).deal.variant, variant);
  await run('mystery21.previousGame');
  assert.equal(await codeOf('mystery21'), GAMES.mystery21.underWay);
};

const MYSTERY_EFFECTS = {
  async howItWorks(command) {
    await run(command);
    const { view } = await opensAid('mystery21', 'explanation');
    assert.equal(view.explanation, undefined);
    await run('mystery21.newGameWith', GAMES.mystery21.over);
    await run(command);
    await tableShows(SIDE_BAR, ({ view }) => view.explanation);
  },
  beTheMagician: performs('magician'),
  challenge27: performs('magician27'),
  async exploreLayouts(command) {
    await run(command);
    assert.ok((await opensAid('mystery21', 'layouts')).view.layouts);
  },
};

export const EFFECTS = {
  mot: { ...sharedEffects('mot'), ...MOT_EFFECTS },
  mystery21: { ...sharedEffects('mystery21'), ...MYSTERY_EFFECTS },
};
