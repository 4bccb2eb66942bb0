import { options, render } from 'preact';
import type { Snapshot } from '../protocol';
import { withMotion } from './animate';
import { App } from './App';
import { rescueFocus } from './focus';
import { connect } from './host';
import { listenForKeys } from './keys';
import { scrollToChange } from './scroll';

let shown: Snapshot | undefined;

connect((snapshot) => {
  withMotion(shown, snapshot, () => render(<App snapshot={snapshot} />, document.body));
  scrollToChange(shown, snapshot);
  shown = snapshot;
  rescueFocus();
});

// A component that redraws by itself may also remove the focused control.
options.debounceRendering = (redraw) => {
  queueMicrotask(() => {
    redraw();
    rescueFocus();
  });
};

window.addEventListener('focus', rescueFocus);
listenForKeys();
