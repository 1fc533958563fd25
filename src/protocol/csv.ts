import { stringify } from 'csv-stringify/sync';

export type Value = string | number | boolean | null | undefined;

/** Excel reads a file as UTF-8 only if it begins with this. */
export const UTF8_MARK = '\uFEFF';

/** Text stays text. It is quoted, so that a spreadsheet set to split at semicolons finds no formula within it either. */
export function makeCsv(rows: Value[][]): string {
  return stringify(rows, { escape_formulas: true, quoted_string: true, cast: { boolean: String } });
}
