/**
 * The VS Code that is fetched, for the desktop and as code-server. Keep it below 1.131 while we use
 * @vscode/test-electron 2, which starts it on macOS by a name that 1.131 dropped.
 */
export const VSCODE_VERSION = '1.114.0';

/** code-server 4.N is VS Code 1.N. */
export const CODE_SERVER_VERSION = VSCODE_VERSION.replace(/^1/, '4');
