// Driving the "My program" page.

import { eventually, says, until } from './helpers';

export const reportIn = (window) => window.table('My program');

const idOf = (report) => report.locator('main').getAttribute('data-report', { timeout: 2500 });

/** Does something that starts a check, and waits for its whole report, or for the first if `isEarly`. */
export async function checkBy(window, start, expected, { isEarly = false } = {}) {
  const earlier = await window.visibleTable('My program');
  const before = earlier ? await idOf(earlier) : null;
  await start();
  const report = await reportIn(window);
  // An older report on the project is on show while it is checked.
  await until('a new report', async () => {
    const { id, isRunning, isLooking } = await report.locator('main').evaluate((main) => ({
      id: main.dataset.report ?? null,
      isLooking: 'looking' in main.dataset,
      isRunning: /^Checking /.test(main.querySelector('[role=status]').textContent),
    }));
    return !isRunning && (isEarly || !isLooking) && ![before, null].includes(id);
  });
  await says(report, expected);
  return report;
}

export const checkAgain = (window, expected, options) =>
  checkBy(window, () => window.page.keyboard.press('F4'), expected, options);

const lineWith = ({ page }, selector, expected) =>
  eventually(
    () =>
      page.evaluate((wanted) => {
        const mark = document.querySelector(`.view-overlays ${wanted}`);
        const lines = mark?.closest('.monaco-editor').querySelectorAll('.view-line') ?? [];
        const line = [...lines].find(({ style }) => style.top === mark.parentElement.style.top);
        return line?.textContent.replaceAll('\u00a0', ' ').trim() ?? 'nothing';
      }, selector),
    expected,
  );

/** Waits until the editor marks a line whose text matches. */
export const markedLineIs = (window, expected) =>
  lineWith(window, '[class*=TextEditorDecorationType]', expected);

/** The same for the debugger's own mark. */
export const haltedAt = (window, expected) =>
  lineWith(window, '.debug-top-stack-frame-line', expected);
