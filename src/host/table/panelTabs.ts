import { Disposable, TabInputWebview, window, type Tab } from 'vscode';

/** How long VS Code gets to wake a restored tab by itself. */
const WAKING_TIME = 1500;

export function tabsOf(panelType: string): Tab[] {
  return window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith(panelType));
}

/**
 * Reports a tab on screen that no panel of ours stands behind. VS Code wakes tabs after a window
 * reload, but after an extension host restart it leaves them drawn and deaf.
 */
export function onDeadTab(
  panelType: string,
  hasPanel: () => boolean,
  report: (tab: Tab) => void,
): Disposable {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const find = (): Tab | undefined =>
    hasPanel() ? undefined : tabsOf(panelType).find((tab) => tab.isActive);
  const check = (): void => {
    clearTimeout(timer);
    if (!find()) return;
    timer = setTimeout(() => {
      const tab = find();
      if (tab) report(tab);
    }, WAKING_TIME);
  };
  check();
  return Disposable.from(window.tabGroups.onDidChangeTabs(check), {
    dispose: () => clearTimeout(timer),
  });
}
