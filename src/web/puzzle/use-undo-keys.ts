import { useLayoutEffect } from 'preact/hooks';

/** A text field has an undo of its own, and a dialog shuts off the page behind it. */
const ELSEWHERE = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, dialog[open]';

/** Ctrl or Cmd with Z undoes, and with Shift+Z redoes, as does Ctrl+Y, wherever the focus is. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(ELSEWHERE)) return;
      // On a layout without Latin letters, the place of the key counts.
      const key = /^\p{ASCII}+$/u.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
      if (key === 'KeyZ' && !event.shiftKey) undo();
      else if (key === 'KeyZ' || (key === 'KeyY' && event.ctrlKey)) redo();
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
