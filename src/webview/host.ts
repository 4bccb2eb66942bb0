import type { Aid } from '../core/presenter';
import type {
  AboutKeys,
  GameView,
  Request,
  ToChecker,
  ToController,
  ToWebview,
  ToWindow,
} from '../protocol';
import { Outbox } from './outbox';

declare function acquireVsCodeApi(): {
  postMessage(message: ToController | ToWindow | ToChecker): void;
  getState(): Record<string, string> | undefined;
  setState(state: Record<string, string>): void;
};

const vscode = acquireVsCodeApi();

export const outbox = new Outbox<GameView>((message) => {
  vscode.postMessage(message);
});

export function ask(request: Request): void {
  outbox.add(() => request);
}

export function askWindow(message: ToWindow): void {
  vscode.postMessage(message);
}

export function reportKeys(byClick = false): void {
  askWindow({ type: 'focused', hasKeys: document.hasFocus(), byClick });
}

export function askChecker(message: ToChecker): void {
  vscode.postMessage(message);
}

export function openAid(aid: Aid): void {
  ask({ kind: 'aid', aid, open: true });
}

export function toggleAid(aid: Aid): void {
  outbox.add(({ aids }) => ({ kind: 'aid', aid, open: !aids.includes(aid) }));
}

export function closePage(): void {
  outbox.add(({ page }) => page && { kind: 'aid', aid: page.name, open: false });
}

/** Notes that VS Code holds for a page while it is hidden, when the page itself is thrown away. */
export const notes = {
  get: (name: string): string | undefined => vscode.getState()?.[name],
  set: (name: string, note: string): void =>
    vscode.setState({ ...vscode.getState(), [name]: note }),
};

/** `first` came with the page. One that is shown again has none, since the game has moved on. */
export function connect(first: ToWebview | undefined, draw: (message: ToWebview) => void): void {
  const receive = (message: ToWebview): void => {
    draw(message);
    if (message.type === 'snapshot') outbox.receive(message);
    else outbox.reset();
  };
  window.addEventListener('message', ({ data, origin }: MessageEvent<unknown>) => {
    if (origin !== window.origin || !isFromHost(data)) return;
    if (data.type === 'hasKeys') reportKeys();
    else if (data.type === 'takeKeys') window.focus();
    else receive(data);
  });
  if (first) receive(first);
  vscode.postMessage({ type: 'ready' });
}

function isFromHost(data: unknown): data is ToWebview | AboutKeys {
  if (typeof data !== 'object' || data === null || !('type' in data)) return false;
  return ['snapshot', 'offer', 'report', 'step', 'hasKeys', 'takeKeys'].some(
    (type) => type === data.type,
  );
}
