type Paged<List extends string> = Record<List, readonly unknown[]> & { readonly next: string | null };

/**
 * Reads page after page, until they end or one of the named lists has `limit` rows. Gives the first page with those
 * lists run on through the others, and whether any rows were left out.
 */
export async function readPages<List extends string, Page extends Paged<List>>(
  read: (after?: string) => Promise<Page>,
  lists: readonly List[],
  limit: number,
): Promise<{ whole: Page; more: boolean }> {
  const rowsOf = (pages: readonly Page[], list: List): unknown[] => pages.flatMap((page) => page[list]);
  const longest = (pages: readonly Page[]): number => Math.max(...lists.map((list) => rowsOf(pages, list).length));

  let last = await read();
  const pages = [last];
  while (last.next && longest([last]) > 0 && longest(pages) < limit) {
    last = await read(last.next);
    pages.push(last);
  }
  const joined = Object.fromEntries(lists.map((list) => [list, rowsOf(pages, list).slice(0, limit)]));
  return { whole: { ...pages[0], ...joined }, more: longest(pages) > limit || Boolean(last.next) };
}
