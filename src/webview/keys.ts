import { useLayoutEffect } from 'preact/hooks';

/** Actions by key name: "3", "h", "ArrowLeft", or "Mod+z" for Ctrl or Cmd. */
export type Keymap = Partial<Record<string, (isRepeat: boolean) => void>>;

/** Holding any other key down would play cards that the player has not seen. */
const REPEATABLE = /^(Arrow|Mod\+|[,.])/;

const keymaps = new Set<Keymap>();
let chordStarted = false;

export function useKeys(keymap: Keymap): void {
  useLayoutEffect(() => {
    keymaps.add(keymap);
    return () => keymaps.delete(keymap);
  });
}

export function listenForKeys(): void {
  document.addEventListener('keydown', (event) => {
    if (['Control', 'Meta', 'Shift', 'Alt'].includes(event.key)) return;
    const name = keyName(event);
    // The key after Ctrl+K finishes one of VS Code's own shortcuts.
    const finishesChord = chordStarted;
    chordStarted = name === 'Mod+k' && !finishesChord;
    if (finishesChord || name === undefined) return;

    if (name === 'Enter' || name === ' ') {
      event.stopPropagation();
      return;
    }
    const action = [...keymaps].map((keymap) => keymap[name]).find(Boolean);
    if (!action) return;
    // The workbench hears a key even after preventDefault, and Ctrl+Z would undo in a file.
    event.stopPropagation();
    if (isForControl(name, event.target)) return;
    event.preventDefault();
    if (!event.repeat || REPEATABLE.test(name)) action(event.repeat);
  });
  window.addEventListener('blur', () => (chordStarted = false));
}

/** Text scrolls by arrows, and a page's list of numbers chooses by arrows and digits. */
function isForControl(name: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (/^Arrow/.test(name)) return target.closest('.page select, .reading') !== null;
  return /^\d$/.test(name) && target.matches('.page select');
}

function keyName({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): string | undefined {
  if (altKey) return undefined;
  // On a keyboard without Latin letters, shortcuts go by the key's place, as VS Code's do.
  const latin = /^\P{ASCII}$/u.test(key) && code.startsWith('Key') ? code.slice(3) : key;
  const name = latin.length === 1 ? latin.toLowerCase() : latin;
  if (ctrlKey || metaKey) return `Mod+${shiftKey ? 'Shift+' : ''}${name}`;
  // Some keyboards need Shift for a digit or "?", so it only counts with named keys.
  return shiftKey && name.length > 1 ? undefined : name;
}
