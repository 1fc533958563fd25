import { createRequire } from 'node:module';

// These two packages compile large Unicode patterns as they load, so each waits for text that needs it.
const load = (name: string): unknown => createRequire(import.meta.url)(name);
let widths: typeof import('fast-string-width') | undefined;
let wrapping: typeof import('fast-wrap-ansi') | undefined;

// eslint-disable-next-line no-control-regex -- colour codes take no room
const COLOUR = /\x1b\[\d+m/g;
/** What the screens themselves write, a column each: Latin-1, punctuation, arrows, and the signs that draw boxes. */
const OWN_SIGNS = /^[ -~\u00a0-\u00ff\u2010-\u2027\u2190-\u22ff\u2500-\u25fc]*$/;
/** Marks of direction and joining that take no column, though the package gives them one. */
const UNSEEN = /[\u200b\u200c\u200e\u200f\u2060-\u2064\ufeff]/g;

/** Columns between two blocks. */
export const GUTTER = 4;

/** Columns on the screen. */
function measure(line: string): number {
  const text = line.replace(COLOUR, '');
  if (OWN_SIGNS.test(text)) return text.length;
  widths ??= load('fast-string-width') as NonNullable<typeof widths>;
  return widths.default(text.replace(UNSEEN, ''));
}

export function widthOf(lines: readonly string[]): number {
  return Math.max(0, ...lines.map((line) => measure(line)));
}

/** Fills lines with pieces, breaking only between them. */
export function flow(pieces: readonly string[], width: number, indent: string = ''): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)} ${piece}`;
    if (lines.length > 0 && measure(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(lines.length > 0 ? indent + piece : piece);
  }
  return lines;
}

/** Breaks at spaces, and inside a run that is too long for a line, as Chinese is. Colours carry over. */
export function wrap(text: string, width: number): string[] {
  if (measure(text) <= width) return [text];
  wrapping ??= load('fast-wrap-ansi') as NonNullable<typeof wrapping>;
  return wrapping.wrapAnsi(text, width, { hard: true }).split('\n');
}

/** The longest end of a plain text that fits. */
export function tail(text: string, width: number): string {
  const characters = [...text];
  while (measure(characters.join('')) > width) characters.shift();
  return characters.join('');
}

/** A plain text, cut short with an ellipsis if it does not fit. */
export function shorten(text: string, width: number): string {
  if (measure(text) <= width) return text;
  const characters = [...text];
  while (measure(characters.join('')) >= width) characters.pop();
  return `${characters.join('')}…`;
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - measure(text)));
}

/** Items with a comma after all but the last, ready for `flow`. */
export function listed(items: readonly string[]): string[] {
  return items.map((item, index) => (index < items.length - 1 ? `${item},` : item));
}

export function fitAbreast(left: readonly string[], right: readonly string[], columns: number): boolean {
  return widthOf(left) + GUTTER + widthOf(right) <= columns;
}

/** Two blocks next to each other if they fit, else one above the other. */
export function sideBySide(left: readonly string[], right: readonly string[], columns: number): string[] {
  if (!fitAbreast(left, right, columns)) return [...left, '', ...right];
  const start = widthOf(left) + GUTTER;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const line = left[row] ?? '';
    return right[row] ? line + ' '.repeat(start - measure(line)) + right[row] : line;
  });
}

/** Rows in aligned columns. Those whose numbers are listed are aligned to the right. */
export function table(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  const widths = rows[0].map((_, column) => widthOf(rows.map((row) => row[column] ?? '')));
  const pad = (text: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - measure(text));
    return right.includes(column) ? gap + text : text + gap;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
