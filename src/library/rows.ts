import type { Size } from '../game/grid.js';

/** Callers get a grid as `[row][column]`, where the rooms keep one list in reading order. */
export function inRows<Item>({ width, height }: Size, items: readonly Item[]): Item[][] {
  return Array.from({ length: height }, (_, row) => items.slice(row * width, (row + 1) * width));
}
