import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../../scripts/lib/until';
import { closeViews, fileWith, run } from './helpers';

const BROKEN =
  'public class Mystery21 {\n    public static void main(String[] args) {}\n    int count;\n    int next() { return cuont + 1; }\n}\n';

const ours = (uri) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'Mot & Mystery 21');

describe('an error of the compiler', () => {
  beforeEach(closeViews);
  afterEach(() => vscode.workspace.saveAll());

  it('is squiggled with its explanation, unless another extension has errors there, until an edit', async () => {
    const uri = fileWith('squiggled/Mystery21.java', BROKEN);
    const editor = await vscode.window.showTextDocument(uri);
    await run('mystery21.checkProgram');
    const { range, message, severity } = await until('a squiggle', () => ours(uri)[0]);
    assert.deepEqual(
      [editor.document.getText(range), severity],
      ['cuont', vscode.DiagnosticSeverity.Error],
    );
    assert.match(message, /The name `count` is spelt almost/);

    const other = vscode.languages.createDiagnosticCollection('another extension');
    other.set(uri, [new vscode.Diagnostic(new vscode.Range(3, 0, 3, 1), 'Its own words')]);
    await until('ours to give way', () => ours(uri).length === 0);
    other.dispose();
    await until('ours to come back', () => ours(uri).length === 1);

    await editor.edit((text) => text.insert(new vscode.Position(0, 0), '\n'));
    await until('the squiggle to go', () => ours(uri).length === 0);
  });
});
