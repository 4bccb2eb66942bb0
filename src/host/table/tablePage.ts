import type { Webview } from 'vscode';
import type { Location, ToWebview } from '../../protocol';
import { waitForPage } from '../afterDrawing';
import { pageHtml, type PageBundle } from './pageHtml';

/** The build puts this in. */
declare const WEBVIEW: PageBundle;

export function loadTablePage(
  webview: Webview,
  location: Location,
  first: ToWebview<unknown>,
): void {
  waitForPage(firstMessageOf(webview));
  webview.html = pageHtml(WEBVIEW, location, first);
}

function firstMessageOf(webview: Webview): Promise<void> {
  return new Promise((resolve) => {
    const listener = webview.onDidReceiveMessage(() => {
      listener.dispose();
      resolve();
    });
  });
}

export const PAGE_OPTIONS = { enableScripts: true, enableForms: false, localResourceRoots: [] };
