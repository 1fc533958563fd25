/* eslint-disable no-control-regex -- reports begin with an escape */
import type { Key } from 'node:readline';

/** What the terminal says of the mouse, at a character counted from zero, or of its window's focus. */
export type Report =
  | { readonly type: 'move' | 'drag' | 'left' | 'right' | 'wheel'; readonly x: number; readonly y: number }
  | { readonly type: 'focus' }
  | { readonly type: 'blur' };

/** Presses, drags and moves, written the SGR way, and the focus. */
const MODES = [1000, 1002, 1003, 1006, 1004];
export const REPORTS_ON = MODES.map((mode) => `\x1b[?${mode}h`).join('');
export const REPORTS_OFF = MODES.map((mode) => `\x1b[?${mode}l`).join('');

/** A terminal that lacks SGR sends M and three bytes. Those are dropped unread. */
export const REPORT = /\x1b\[(?:<(\d+);(\d+);(\d+)([Mm])|([IO])|M.{3})/;
const BEGUN = /^\x1b+(\[(<[\d;]*|M.{0,2})?)?$/;

/** By the button's code. Shift, Alt and Ctrl add to it, and such a press is left to the terminal. */
const BUTTONS: Readonly<Record<string, 'move' | 'drag' | 'left' | 'right' | 'wheel' | undefined>> = {
  0: 'left',
  2: 'right',
  32: 'drag',
  35: 'move',
  64: 'wheel',
  65: 'wheel',
};

/** Node takes a report for a run of keys. This gathers them up again, however the reads split them. */
export function sortKeys(onKey: (key: Key) => void, onReport: (report: Report) => void): (key: Key) => void {
  let begun = '';
  return function hear(key) {
    const earlier = begun;
    const text = earlier + (key.sequence ?? '');
    const whole = REPORT.exec(text);
    begun = !whole && BEGUN.test(text) ? text : '';
    const report = whole && reportIn(whole);
    if (report) onReport(report);
    // An escape that stands alone is the key, though the rest of a report may yet follow it.
    if (whole || (begun && key.name !== 'escape')) return;
    if (earlier && !begun) hear(key);
    else onKey(key);
  };
}

function reportIn([, button, x, y, end, focus]: RegExpExecArray): Report | undefined {
  if (focus) return { type: focus === 'I' ? 'focus' : 'blur' };
  const type = end === 'M' ? BUTTONS[button] : undefined;
  return type && { type, x: Number(x) - 1, y: Number(y) - 1 };
}
