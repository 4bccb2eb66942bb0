import { eventually } from '../table';

export * from '../table';
export { screenshot, useWindow } from './sharedWindow';

export const hasLines = (window, selector, expected) =>
  eventually(async () => (await window.linesIn(selector)).join('\n'), expected);

/** Holds all that a window sends to the host. After `release` it goes 200 ms late, until `end`. */
export const slowLink = ({ page }) =>
  page.evaluateHandle(() => {
    const { send } = WebSocket.prototype;
    const { promise: released, resolve: release } = Promise.withResolvers();
    let [delay, sent] = [200, released];
    WebSocket.prototype.send = function (data) {
      const due = released.then(() => delay && new Promise((go) => setTimeout(go, delay)));
      sent = Promise.all([sent, due]).then(() => send.call(this, data));
    };
    async function end() {
      delay = 0;
      for (let last; last !== sent;) await (last = sent);
      WebSocket.prototype.send = send;
    }
    return { release, end };
  });
