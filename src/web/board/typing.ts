const BUSY_PLACES = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, dialog';

/** Remembered, because a field that leaves the page drops the focus while its user types on. */
let lastUsed: EventTarget | null = null;
addEventListener('pointerdown', ({ target }) => (lastUsed = target), true);
// A new screen moves the focus to `main` by itself, before its board is there.
addEventListener('focusin', ({ target }) => (target as Element).tagName !== 'MAIN' && (lastUsed = target), true);

let byKey = false;
for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => (byKey = type === 'keydown'), true);

/** Whether the last thing pressed was a key. */
export function keyWasLast(): boolean {
  return byKey;
}

/** Whether the keyboard is in a field or a dialog, or was in one that has just vanished. Fields that match `except` don't count. */
export function isTyping(except?: string): boolean {
  const vanished = lastUsed instanceof Element && !lastUsed.isConnected ? lastUsed : undefined;
  return [document.activeElement, vanished].some(
    (element) => element?.closest(BUSY_PLACES) && !(except && element.matches(except)),
  );
}

/** The key in lower case. On a layout without Latin letters, a letter goes by its place on the keyboard. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const foreign = /^\P{ASCII}$/u.test(key) && code.startsWith('Key');
  return (foreign ? code.slice('Key'.length) : key).toLowerCase();
}
