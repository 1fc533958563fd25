import { makeCsv, type Value } from '../protocol/csv.js';
import { printable } from '../terminal/text.js';

/** Safe on a terminal too. */
export function asCsv(rows: readonly (readonly Value[])[]): string {
  return makeCsv(rows.map((row) => row.map((value) => (typeof value === 'string' ? printable(value) : value))));
}
