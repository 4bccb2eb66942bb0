import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { until } from '../../scripts/lib/until';
import { writeGameCode } from '../../src/core/storage/gameCode';
import { mot } from '../../src/games/mot/game';
import { mystery21 } from '../../src/games/mystery21/game';
import { MOT_SAMPLE, MYSTERY_DECK } from '../samples';
import { played } from '../unit/helpers';

const run = vscode.commands.executeCommand;
const extension = () => vscode.extensions.getExtension(`${manifest.publisher}.${manifest.name}`);
const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
const documentWith = (what, test) => until(what, () => vscode.workspace.textDocuments.find(test));

async function closeViews() {
  await run('workbench.action.closeAllEditors');
  await run('workbench.action.closeSidebar');
  await run('workbench.action.closePanel');
  await until('no tabs', () => tabs().length === 0);
}

/** VS Code may open a shell of its own when the terminal panel is shown. */
const gameTerminals = () => vscode.window.terminals.filter((t) => 'pty' in t.creationOptions);

async function closeTerminals() {
  for (const terminal of gameTerminals()) terminal.dispose();
  await until('no terminals', () => gameTerminals().length === 0);
}

async function code(game) {
  await run(`${game}.copyGameCode`);
  return vscode.env.clipboard.readText();
}

const codeFor = (game, request, moves) => writeGameCode(played(game, request, moves)).value;

describe(`in the extension host of ${vscode.env.appName} (VS Code ${vscode.version})`, () => {
  beforeEach(closeViews);

  it('the extension sleeps until it is used', async () => {
    assert.equal(extension().isActive, false);
    await run('mot.showTranscript');
    assert.equal(extension().isActive, true);
  });

  it('the registered commands are exactly the contributed ones', async () => {
    const registered = (await vscode.commands.getCommands(true)).filter((id) =>
      /^(mot|mystery21)\.\w+$/.test(id),
    );
    const contributed = manifest.contributes.commands.map(({ command }) => command);
    assert.deepEqual(registered.sort(), contributed.sort());
  });

  const ASKS_FIRST = /newGameWith|resetRecord|check/;
  for (const { command } of manifest.contributes.commands) {
    it(`${command} runs with no view open`, async () => {
      const [game] = command.split('.');
      const settings = vscode.workspace.getConfiguration(game);
      let done = false;
      const running = run(command).finally(() => (done = true));
      if (ASKS_FIRST.test(command)) {
        await until('its question to be dismissed', async () => {
          await run('workbench.action.closeQuickOpen');
          return done;
        });
      }
      await assert.doesNotReject(running);
      await settings.update('location', undefined, true);
      await closeTerminals();
    });
  }

  for (const [game, title, request, lastLine] of [
    ['mot', 'Mot', codeFor(mot, MOT_SAMPLE, ['3', '1', '0']), /3: green 5\nPick a card/],
    [
      'mystery21',
      'Mystery 21',
      codeFor(mystery21, MYSTERY_DECK, ['', '2', '3', '1']),
      /Your card is: {2}r9/,
    ],
  ]) {
    describe(title, () => {
      beforeEach(async () => {
        await run(`${game}.newGameWith`, request);
        await until('the table', () => game !== 'mot' || tabs().length === 1);
        await closeViews();
      });

      it('undoes, redoes and restarts with no view open', async () => {
        assert.equal(await code(game), request);
        await run(`${game}.undo`);
        const undone = await code(game);
        await run(`${game}.redo`);
        assert.equal(await code(game), request);
        await run(`${game}.restart`);
        assert.ok((await code(game)).length < undone.length && undone.length <= request.length);
        assert.notEqual(undone, request);
        await run(`${game}.undo`);
        assert.equal(await code(game), request);
        assert.equal(tabs().length, 0);
      });

      it('starts another deal on New Game', async () => {
        await run(`${game}.newGame`);
        assert.notEqual(await code(game), request);
      });

      it('opens a clean transcript that follows the game', async () => {
        await run(`${game}.openTranscript`);
        const document = await documentWith(
          'the transcript',
          (d) => d.uri.scheme === `${game}-transcript` && lastLine.test(d.getText()),
        );
        assert.equal(document.languageId, 'mot-transcript');
        await run(`${game}.undo`);
        await until('the undone move to go', () => !lastLine.test(document.getText()));
        assert.doesNotMatch(document.getText(), /Undo/);
      });

      it('opens one terminal, however often it is asked', async () => {
        await run(`${game}.playInTerminal`);
        await run(`${game}.playInTerminal`);
        assert.deepEqual(
          gameTerminals().map(({ name }) => name),
          [title],
        );
        await closeTerminals();
      });
    });
  }

  it('Mot opens beside an open file', async () => {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument());
    await run('mot.newGame');
    const tab = await until('the panel', () => tabs().find(({ label }) => label === 'Mot'));
    assert.equal(tab.group.viewColumn, vscode.ViewColumn.Two);
  });

  it('the Card demonstration is printed to the output channel', async () => {
    await run('mot.demonstrateCard');
    const channel = await documentWith(
      'the demonstration',
      (d) => d.uri.scheme === 'output' && /a\.equals\(b\) +true/.test(d.getText()),
    );
    assert.equal(channel.languageId, 'mot-transcript');
  });
});
