export interface Page<Item> {
  readonly items: Item[];
  readonly more: boolean;
}

/** A query asks for one row more than a page holds, to learn whether another follows. */
export function pageOf<Item>(rows: readonly Item[], size: number): Page<Item> {
  return { items: rows.slice(0, size), more: rows.length > size };
}
