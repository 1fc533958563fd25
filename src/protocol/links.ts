export const GAME_ID = /^[\w-]{22}$/;

/** A link names a game and never a seat, so it is safe to share. `server` ends with a slash. */
export function makeLink(server: string, id: string): string {
  return `${server}#/g/${id}`;
}

export function parseLink(link: string): { server: string; id: string } | undefined {
  const parts = /^(https?:\/\/[^#\s]+)#\/g\/([\w-]+)$/.exec(link.trim());
  return parts ? { server: new URL('.', parts[1]).href, id: parts[2] } : undefined;
}

/** Such a link is of no use to a friend on another computer. */
export function isLoopback(link: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(link);
}
