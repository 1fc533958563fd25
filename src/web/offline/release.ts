/** One build of the page. */
export interface Release {
  version: string;
  /** The hash of each file, as `integrity` wants it, by its path from the page's folder. The page itself is `''`. */
  files: Record<string, string>;
}

/** What the service worker says of an open page. */
export type Standing = 'current' | 'outdated';
