import { stringify } from 'csv-stringify/sync';
import { printable } from '../terminal/text.js';

export type Value = string | number | boolean | null | undefined;

/** Text stays text, in a spreadsheet and on a terminal. */
export function asCsv(rows: readonly (readonly Value[])[]): string {
  const safe = rows.map((row) => row.map((value) => (typeof value === 'string' ? printable(value) : value)));
  // A spreadsheet set to split at semicolons must not find a formula in the middle of a name either.
  return stringify(safe, { escape_formulas: true, quoted_string: true, cast: { boolean: String } });
}
