// What shapes are called.

import type { Size } from './grid.js';

/** The shapes that have a usual letter, with their number of cells. `x` is a cell, and `/` parts the rows. */
export const NAMED_SHAPES: Readonly<Record<string, string>> = {
  L3: 'xx/x.',
  L4: 'xxx/x..',
  O4: 'xx/xx',
  S4: 'xx./.xx',
  T4: 'xxx/.x.',
  F5: 'xx./.xx/.x.',
  L5: 'xxxx/x...',
  N5: 'xxx./..xx',
  P5: 'xxx/xx.',
  T5: 'xxx/.x./.x.',
  U5: 'xxx/x.x',
  V5: 'xxx/x../x..',
  W5: 'xx./.xx/..x',
  X5: '.x./xxx/.x.',
  Y5: 'xxxx/.x..',
  Z5: 'xx./.x./.xx',
};

export function letterOf(shape: string): string | undefined {
  return Object.keys(NAMED_SHAPES).find((name) => NAMED_SHAPES[name] === shape);
}

/** Whether the cells with these indexes lie in neither one row nor one column. */
export function isBent({ width }: Size, cells: readonly number[]): boolean {
  const rows = new Set(cells.map((cell) => Math.floor(cell / width)));
  const columns = new Set(cells.map((cell) => cell % width));
  return rows.size > 1 && columns.size > 1;
}
