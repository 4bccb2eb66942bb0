import type { Aid } from '../core/presenter';
import type { GameView, Request, ToHost, ToWebview } from '../protocol';
import { Outbox } from './outbox';

declare function acquireVsCodeApi(): { postMessage(message: ToHost): void };

const vscode = acquireVsCodeApi();

export const outbox = new Outbox<GameView>((message) => {
  vscode.postMessage(message);
});

export function ask(request: Request): void {
  outbox.add(() => request);
}

export function openAid(aid: Aid): void {
  ask({ kind: 'aid', aid, open: true });
}

export function toggleAid(aid: Aid): void {
  outbox.add(({ aids }) => ({ kind: 'aid', aid, open: !aids.includes(aid) }));
}

export function connect(draw: (snapshot: ToWebview['snapshot']) => void): void {
  window.addEventListener('message', ({ data, origin }: MessageEvent<unknown>) => {
    if (origin !== window.origin || !isFromHost(data)) return;
    draw(data.snapshot);
    outbox.receive(data);
  });
  vscode.postMessage({ type: 'ready' });
}

function isFromHost(data: unknown): data is ToWebview {
  if (typeof data !== 'object' || data === null) return false;
  return 'type' in data && data.type === 'snapshot' && 'snapshot' in data;
}
