import { GAME_NAMES } from '../../core/game';
import { TABS, type Location, type PageData, type ToWebview } from '../../protocol';

/** The bundles of `src/webview` and `media/styles`. */
export interface PageBundle {
  readonly script: string;
  readonly style: string;
}

/** The whole page at once, cards included. It may load nothing, and run nothing else. */
export function pageHtml(
  { script, style }: PageBundle,
  location: Location,
  first: ToWebview<unknown>,
): string {
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; img-src data:; base-uri 'none'; form-action 'none'`;
  const titles = TABS.map(
    (tab) => [tab, tab === 'report' ? 'My program' : GAME_NAMES[tab].title] as const,
  );
  const data: PageData<unknown> = { id: crypto.randomUUID(), titles, first };
  // A seed is the user's text, and could otherwise end the element that it is in.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');

  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="UTF-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Mot &amp; Mystery 21</title>
    <style nonce="${nonce}">${style}</style>
    <script type="application/json" id="page-data">${json}</script>
  </head>
  <body data-location="${location}" data-vscode-context='{"preventDefaultContextMenuItems": true}'>
    <div id="app"></div>
    <script nonce="${nonce}">${script}</script>
  </body>
</html>`;
}
