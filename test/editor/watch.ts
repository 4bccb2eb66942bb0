// VS Code has no API for reading a webview, a terminal, the Testing view or a quick pick. These taps note
// what the extension hands to the real API, and pass every call on.

import * as vscode from 'vscode';

export const seen = {
  /** By view type, such as "mot.panel": each webview, and the last message sent to it. */
  tables: new Map(),
  /** All that the latest game terminal has printed. */
  terminal: '',
  tests: undefined,
  /** What VS Code calls for Run Tests. */
  runTests: undefined,
  /** What was said of each failed test, oldest first. */
  failures: [],
  activeChoice: undefined,
};

function tap(owner, name, wrapper) {
  const real = owner[name].bind(owner);
  owner[name] = (...args) => wrapper(real, ...args);
}

function watchTable(frame) {
  const { viewType } = frame;
  const table = { frame, sent: undefined };
  seen.tables.set(viewType, table);
  frame.onDidDispose(() => {
    if (seen.tables.get(viewType) === table) seen.tables.delete(viewType);
  });
  tap(frame.webview, 'postMessage', (post, message) => {
    if (!message.type.endsWith('Keys')) table.sent = message;
    return post(message);
  });
  return frame;
}

tap(vscode.window, 'createWebviewPanel', (create, ...args) => watchTable(create(...args)));

tap(vscode.window, 'registerWebviewViewProvider', (register, id, provider) =>
  register(id, { resolveWebviewView: (view) => provider.resolveWebviewView(watchTable(view)) }),
);

tap(vscode.window, 'createTerminal', (create, options) => {
  seen.terminal = '';
  options.pty?.onDidWrite((text) => (seen.terminal += text.replaceAll('\r', '')));
  return create(options);
});

tap(vscode.tests, 'createTestController', (create, ...args) => {
  seen.tests = create(...args);
  tap(seen.tests, 'createRunProfile', (createProfile, label, kind, handler) => {
    seen.runTests = handler;
    return createProfile(label, kind, handler);
  });
  tap(seen.tests, 'createTestRun', (createRun, ...details) => {
    const run = createRun(...details);
    tap(run, 'failed', (failed, test, messages) => {
      seen.failures.push({ test, message: messages[0] });
      failed(test, messages);
    });
    return run;
  });
  return seen.tests;
});

tap(vscode.window, 'showQuickPick', (show, items, options) =>
  show(items, { ...options, onDidSelectItem: (item) => (seen.activeChoice = item) }),
);
