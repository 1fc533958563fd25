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

/** For players. With the organiser's token it is the organiser's own way back in, and not for sharing. */
export function makeTournamentLink(server: string, id: string, token?: string): string {
  return `${server}#/t/${id}${token ? `/run/${token}` : ''}`;
}

/** Takes the projector's link too. */
export function parseTournamentLink(link: string): { server: string; id: string; token?: string } | undefined {
  const [, page, id, token] =
    /^(https?:\/\/[^#\s]+)#\/t\/([\w-]+)(?:\/screen|\/run\/([\w-]+))?$/.exec(link.trim()) ?? [];
  return id && URL.canParse(page) ? { server: new URL('.', page).href, id, ...(token && { token }) } : undefined;
}
