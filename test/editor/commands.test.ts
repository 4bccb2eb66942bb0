import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { until } from '../../scripts/lib/until';
import { GAME_IDS } from '../../src/core/game';
import { writeGameCode } from '../../src/core/storage/gameCode';
import { MOT_SAMPLE, variantGame } from '../samples';
import { fullUnless } from '../platform';
import { EFFECTS, GAMES } from './effects';
import {
  closeViews,
  codeOf,
  run,
  SIDE_BAR,
  tableShows,
  tabs,
  terminalShows,
  type,
} from './helpers';
import { seen } from './watch';

const extension = () => vscode.extensions.getExtension(`${manifest.publisher}.${manifest.name}`);
const COMMANDS = manifest.contributes.commands.map(({ command }) => command);
const OUR_COMMAND = new RegExp(`^(${GAME_IDS.join('|')})\\.`);

/** Deals only as a last resort, because that opens a table, which is slow. */
async function returnToGame(game) {
  const { underWay } = GAMES[game];
  for (const step of ['redo', 'previousGame']) {
    if ((await codeOf(game)) === underWay) return;
    await run(`${game}.${step}`);
  }
  if ((await codeOf(game)) === underWay) return;
  await run(`${game}.newGameWith`, underWay);
  await until('the table', () => game !== 'mot' || tabs().some(({ label }) => label === 'Mot'));
}

describe(`in the extension host of ${vscode.env.appName} (VS Code ${vscode.version})`, () => {
  it('the extension sleeps until it is used', async () => {
    assert.equal(extension().isActive, false);
    await run('mot.showTranscript');
    assert.equal(extension().isActive, true);
  });

  it('opening the side bar deals no game, until one is chosen', async () => {
    await run('workbench.view.extension.mot-games');
    await until('the side bar', () => seen.tables.get(SIDE_BAR)?.sent?.type === 'offer');
    assert.equal(await codeOf('mystery21'), '');
    await run('mystery21.open');
    assert.equal((await tableShows(SIDE_BAR)).view.game, 'mystery21');
  });

  it('the terminal gives help, and a hint before the line that was pasted after it', async () => {
    await closeViews();
    await run('mot.newGameWith', MOT_SAMPLE);
    await run('mot.playInTerminal');
    await type('help\r HINT\r0');
    await terminalShows(/help\nYou win when[^]*HINT\nDrawing is best\.[^]*card: 0\n[^]*5: green 5/);
    assert.ok(seen.terminal.includes('\x1b[32mgreen 5'));
  });

  it('the registered commands are exactly the contributed ones', async () => {
    await extension().activate();
    const registered = await vscode.commands.getCommands(true);
    assert.deepEqual(registered.filter((id) => OUR_COMMAND.test(id)).sort(), COMMANDS.toSorted());
  });

  for (const command of COMMANDS) {
    // The commands that both games have are the same code.
    const isTwin =
      command.startsWith('mystery21.') && COMMANDS.includes(command.replace(/^\w+/, 'mot'));
    it(`${command} has its effect with no view open${fullUnless(!isTwin)}`, async () => {
      const [game, name] = command.split('.');
      assert.ok(EFFECTS[game][name], 'Say in effects.ts what this command does.');
      await returnToGame(game);
      await closeViews();
      try {
        await EFFECTS[game][name](command);
      } finally {
        await vscode.workspace.getConfiguration(game).update('location', undefined, true);
      }
    });
  }

  describe('no command replaces a game unasked', () => {
    /** These are asked to change the game, put a question first, or are about a program. */
    const OTHERS =
      /\.(newGame|undo|redo|restart|previousGame|nextGame|resetRecord|start|check|playProgram|playThisFile|stepThrough|zipProgram|openPosition|moveTo)/;
    const performance = variantGame('magician');
    performance.play('213');

    for (const [game, situation, code, alsoAsked] of [
      ['mot', 'when Mot is over', GAMES.mot.over, []],
      [
        'mystery21',
        'when the trick is over @full',
        GAMES.mystery21.over,
        ['beTheMagician', 'challenge27'],
      ],
      ['mystery21', 'during a performance', writeGameCode(performance).value, ['challenge27']],
    ]) {
      it(situation, async () => {
        await closeViews();
        await run(`${game}.newGameWith`, code);
        for (const command of COMMANDS.filter((id) => id.startsWith(`${game}.`))) {
          const name = command.split('.')[1];
          if (OTHERS.test(command) || alsoAsked.includes(name)) continue;
          await run(command);
          if (name === 'playInTerminal') await terminalShows(/undo, redo or new/);
          assert.equal(await codeOf(game), code, command);
        }
      });
    }

    it('when the challenge interrupts a performance, Be the Magician leads back', async () => {
      const code = writeGameCode(performance).value;
      await run('mystery21.newGameWith', code);
      await run('mystery21.challenge27');
      assert.notEqual(await codeOf('mystery21'), code);
      await run('mystery21.beTheMagician');
      assert.equal(await codeOf('mystery21'), code);
    });
  });

  it('a table moves, and takes the keys, before its setting is written', async () => {
    await closeViews();
    let wasShown;
    const listener = vscode.workspace.onDidChangeConfiguration(
      () => (wasShown ??= seen.tables.has('mystery21.panel')),
    );
    await run('mystery21.moveToPanel');
    listener.dispose();
    await vscode.workspace.getConfiguration('mystery21').update('location', undefined, true);
    assert.equal(wasShown, true);
  });

  it('Mot opens beside an open file, and leaves no empty group when it moves', async () => {
    await closeViews();
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument());
    await run('mot.newGame');
    const tab = await until('the panel', () => tabs().find(({ label }) => label === 'Mot'));
    assert.equal(tab.group.viewColumn, vscode.ViewColumn.Two);
    await run('mot.moveToSideBar');
    await until('one group', () => vscode.window.tabGroups.all.length === 1);
    await vscode.workspace.getConfiguration('mot').update('location', undefined, true);
  });
});
