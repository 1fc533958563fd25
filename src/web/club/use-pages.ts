import { useEffect, useState } from 'preact/hooks';
import { useRequest } from '../online/use-request.js';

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
  const { send, error } = useRequest();
  const next = pages.at(-1)?.next;
  const fetchNext = (): void => send(async () => setPages([...pages, await fetchPage(next ?? undefined)]));
  useEffect(fetchNext, []);
  return { pages, error, more: next || error ? fetchNext : undefined };
}
