import { window } from 'vscode';

/** VS Code turns "[text](command:…)" in a message into a link, and "$(name)" into an icon. */
export function asPlainText(message: string): string {
  return message.replace(/([\]$])\(/g, '$1\u200B(');
}

export function warn(message: string): void {
  void window.showWarningMessage(asPlainText(message));
}

/** Shows words of our own in the status bar, for a few seconds. */
export function mention(message: string): void {
  window.setStatusBarMessage(message, 4000);
}
