/** One build of the page. */
export interface Release {
  version: string;
  /** The hash of each file, as `integrity` wants it, by its path from the page's folder. The page itself is `''`. */
  files: Record<string, string>;
}

/** What the service worker says of an open page. */
export type Standing = 'current' | 'outdated';

/** The folders of a host share their caches, and another folder may hold another copy. */
export function cachePrefix(scope: string): string {
  return `battleship ${scope} `;
}

/** Judges a host's answer for the service worker's script. Many sites answer any address with their own first page. */
export function isGone({ ok, status, headers }: Response): boolean {
  return ok ? !!headers.get('content-type')?.includes('html') : status === 404 || status === 410;
}
