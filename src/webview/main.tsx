import { options, render } from 'preact';
import type { PageData, Snapshot } from '../protocol';
import { withMotion, withSliding } from './animate';
import { App } from './App';
import { dropDoubledPresses } from './doubled';
import { rescueFocus, watchFocus } from './focus';
import { connect, notes, reportKeys } from './host';
import { listenForKeys } from './keys';
import { uncoverForNews } from './Page';

const { id, titles, first } = JSON.parse(
  document.getElementById('page-data')?.textContent ?? '',
) as PageData;
const root = document.getElementById('app') ?? document.body;
const isFresh = notes.get('page') !== id;

let shown: Snapshot | undefined;
let played: number | undefined;

connect(isFresh ? first : undefined, (message) => {
  const before = shown;
  const snapshot = (shown = message.type === 'snapshot' ? message.snapshot : undefined);
  const app = <App titles={titles} shown={message} />;
  if (snapshot) {
    withMotion(before, snapshot, () => render(app, root));
    uncoverForNews(before, snapshot);
  } else {
    const serial = message.type === 'report' ? message.page?.game?.serial : undefined;
    withSliding(serial !== played, () => render(app, root));
    played = serial;
  }
  rescueFocus();
});
notes.set('page', id);

// A component that redraws by itself may also remove the focused control.
options.debounceRendering = (redraw) => {
  queueMicrotask(() => {
    redraw();
    rescueFocus();
  });
};

watchFocus(reportKeys);
dropDoubledPresses();
listenForKeys();
