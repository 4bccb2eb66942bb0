import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { until } from '../../scripts/lib/until';
import { EFFECTS, GAMES } from './effects';
import { closeViews, codeOf, run, tabs } from './helpers';

const extension = () => vscode.extensions.getExtension(`${manifest.publisher}.${manifest.name}`);
const COMMANDS = manifest.contributes.commands.map(({ command }) => command);

describe(`in the extension host of ${vscode.env.appName} (VS Code ${vscode.version})`, () => {
  it('the extension sleeps until it is used', async () => {
    assert.equal(extension().isActive, false);
    await run('mot.showTranscript');
    assert.equal(extension().isActive, true);
  });

  it('the registered commands are exactly the contributed ones', async () => {
    await extension().activate();
    const registered = await vscode.commands.getCommands(true);
    assert.deepEqual(
      registered.filter((id) => /^(mot|mystery21)\.\w+$/.test(id)).sort(),
      COMMANDS.toSorted(),
    );
  });

  for (const command of COMMANDS) {
    it(`${command} has its effect with no view open`, async () => {
      const [game, name] = command.split('.');
      assert.ok(EFFECTS[game][name], 'Say in effects.ts what this command does.');
      if ((await codeOf(game)) !== GAMES[game].underWay) {
        await run(`${game}.newGameWith`, GAMES[game].underWay);
        await until(
          'the table',
          () => game !== 'mot' || tabs().some(({ label }) => label === 'Mot'),
        );
      }
      await closeViews();
      try {
        await EFFECTS[game][name](command);
      } finally {
        await vscode.workspace.getConfiguration(game).update('location', undefined, true);
      }
    });
  }

  it('Mot opens beside an open file', async () => {
    await closeViews();
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument());
    await run('mot.newGame');
    const tab = await until('the panel', () => tabs().find(({ label }) => label === 'Mot'));
    assert.equal(tab.group.viewColumn, vscode.ViewColumn.Two);
  });
});
