import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { until } from '../../scripts/lib/until';

export { pause };

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
export const median = (values) => quantile(values, 0.5);

const short = (value) => String(Number(value.toPrecision(3)));

/** "12.1 ms (11.8–12.9)": the median and the middle half. */
export const spread = (values) =>
  `${short(median(values))} ms (${short(quantile(values, 0.25))}–${short(quantile(values, 0.75))})`;
export const ratio = (a, b) => `${(a / b).toFixed(2)}×`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

export function report(figure, value) {
  console.log(`${figure.padEnd(44)}${value}`);
}

export function compare(figure, ours, baseline) {
  report(
    figure,
    `${ratio(median(ours), median(baseline))}: ${spread(ours)} against ${spread(baseline)}`,
  );
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A window that has finished starting, so that its own work is not counted. */
export async function settledWindow(editor, name, files) {
  for (const page of editor.context.pages()) await page.close();
  const window = await editor.open(name, files);
  await pause(4000);
  return window;
}

export async function probeOf(window) {
  const socket = `${window.folder}.sock`;
  await window.command('Probe: Serve');
  await until('the probe', () => existsSync(socket));
  return async (request) => {
    const connection = connect(socket);
    connection.write(request);
    return Number(await text(connection));
  };
}

/** From a click or key in the page to its changed content, laid out. */
export async function response(frame, { click, key }) {
  const time = await frame.evaluate(
    ({ click, key }) =>
      new Promise((resolve) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          observer.disconnect();
          document.body.getBoundingClientRect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { childList: true, subtree: true, characterData: true });
        if (click) document.querySelector(click).click();
        else document.dispatchEvent(new KeyboardEvent('keydown', { key }));
      }),
    { click, key },
  );
  // A player's next move comes after the cards have landed.
  await pause(300);
  return time;
}
