import { Uri, type Webview } from 'vscode';
import { GAME_NAMES, type GameId } from '../../core/game';

export type Location = 'panel' | 'sideBar';

/** Loads the table into a webview, which may then use our own script, style and font only. */
export function loadTablePage(
  webview: Webview,
  extensionUri: Uri,
  game: GameId,
  location: Location,
): void {
  const root = Uri.joinPath(extensionUri, 'dist', 'webview');
  const link = (file: string): string => webview.asWebviewUri(Uri.joinPath(root, file)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource}; font-src ${webview.cspSource}; base-uri 'none'; form-action 'none'`;

  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [root] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="UTF-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${GAME_NAMES[game].title}</title>
    <script nonce="${nonce}" src="${link('main.js')}" defer></script>
    <link rel="stylesheet" href="${link('main.css')}">
  </head>
  <body data-location="${location}" data-vscode-context='{"preventDefaultContextMenuItems": true}'></body>
</html>`;
}
