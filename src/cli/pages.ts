interface Paged {
  readonly next: string | null;
}

/** Asks for page after page, until they end or hold enough. `size` counts what one page holds. */
export async function readPages<Page extends Paged>(
  read: (after?: string) => Promise<Page>,
  size: (page: Page) => number,
  enough: number,
): Promise<Page[]> {
  const pages: Page[] = [];
  let [after, count]: [string | undefined, number] = [undefined, 0];
  for (;;) {
    const page = await read(after);
    pages.push(page);
    count += size(page);
    if (!page.next || size(page) === 0 || count >= enough) return pages;
    after = page.next;
  }
}

/** The first rows of one list that runs through the pages, and whether it goes on. */
export function firstRows<Page extends Paged, Row>(
  pages: readonly Page[],
  rowsOf: (page: Page) => readonly Row[],
  limit: number,
): { rows: Row[]; more: boolean } {
  const all = pages.flatMap(rowsOf);
  return { rows: all.slice(0, limit), more: all.length > limit || Boolean(pages.at(-1)?.next) };
}
