import { useEffect, useRef, useState } from 'preact/hooks';

export interface Pages<Page> {
  readonly pages: readonly Page[];
  /** Why the last try failed. */
  readonly error: unknown;
  /** Fetches the next page, or tries again. Absent at the end of the list. */
  readonly more?: () => void;
}

/** A long list of the server's, as far as the reader has asked for it. */
export function usePages<Page extends { readonly next: string | null }>(
  fetchPage: (after?: string) => Promise<Page>,
): Pages<Page> {
  const [pages, setPages] = useState<Page[]>([]);
  const [error, setError] = useState<unknown>();
  const busy = useRef(false);
  const next = pages.at(-1)?.next;

  async function fetchNext(): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setError(undefined);
    try {
      setPages([...pages, await fetchPage(next ?? undefined)]);
    } catch (failure) {
      setError(failure);
    }
    busy.current = false;
  }

  useEffect(() => void fetchNext(), []);
  return { pages, error, more: next || error ? () => void fetchNext() : undefined };
}
