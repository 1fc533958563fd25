export function inPages<Item>(items: readonly Item[], perPage: number): Item[][] {
  const length = Math.ceil(items.length / perPage);
  return Array.from({ length }, (_, page) => items.slice(page * perPage, (page + 1) * perPage));
}
