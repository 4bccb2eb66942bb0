// VS Code has no API for reading a webview, the Testing view or a quick pick. These taps note
// what the extension hands to the real API, and pass every call on.

import * as vscode from 'vscode';

export const seen = {
  /** By view type, such as "mot.panel": the last snapshot sent to a table that is on screen. */
  tables: new Map(),
  tests: undefined,
  activeChoice: undefined,
};

function tap(owner, name, wrapper) {
  const real = owner[name].bind(owner);
  owner[name] = (...args) => wrapper(real, ...args);
}

function watchTable(frame) {
  tap(frame.webview, 'postMessage', (post, message) => {
    if (frame.visible) seen.tables.set(frame.viewType, message.snapshot);
    return post(message);
  });
  return frame;
}

tap(vscode.window, 'createWebviewPanel', (create, ...args) => watchTable(create(...args)));

tap(vscode.window, 'registerWebviewViewProvider', (register, id, provider) =>
  register(id, { resolveWebviewView: (view) => provider.resolveWebviewView(watchTable(view)) }),
);

tap(vscode.tests, 'createTestController', (create, ...args) => (seen.tests = create(...args)));

tap(vscode.window, 'showQuickPick', (show, items, options) =>
  show(items, { ...options, onDidSelectItem: (item) => (seen.activeChoice = item) }),
);
