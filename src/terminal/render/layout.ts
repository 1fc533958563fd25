// eslint-disable-next-line no-control-regex -- colour codes take no room
const COLOUR = /\x1b\[\d+m/g;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]/g;

/** Columns on the screen, near enough. The width libraries take a quarter of the start-up budget to load. */
function measure(line: string): number {
  return line.replace(COLOUR, '').replace(WIDE, '  ').length;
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

export function wrap(text: string, width: number): string[] {
  return measure(text) <= width ? [text] : flow(text.split(' '), width);
}

/** Items with a comma after all but the last, ready for `flow`. */
export function listed(items: readonly string[]): string[] {
  return items.map((item, index) => (index < items.length - 1 ? `${item},` : item));
}

/** Two blocks next to each other if they fit, else one above the other. */
export function sideBySide(left: readonly string[], right: readonly string[], columns: number): string[] {
  const start = widthOf(left) + 4;
  if (start + widthOf(right) > columns) return [...left, '', ...right];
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
