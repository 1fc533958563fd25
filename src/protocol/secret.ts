// A player's secret is spelt so that a person can copy it from one screen to another.

export const SECRET_PREFIX = 'player.';
/** Crockford's base 32, which leaves out the letters that pass for digits. */
export const SECRET_SIGNS = '0123456789abcdefghjkmnpqrstvwxyz';
/** 140 bits. */
export const SECRET_LENGTH = 28;

export const LINK_PREFIX = 'link.';

const LINK_TOKEN = /^link\.[\w-]{22}$/;
const WHOLE = new RegExp(`^[${SECRET_SIGNS}]{${SECRET_LENGTH}}$`);

/** No seat's token looks like this. */
export function isSecret(token: string | undefined): token is `player.${string}` {
  return token?.startsWith(SECRET_PREFIX) ?? false;
}

/** In groups of four, to be read out or typed. */
export function codeOf(secret: string): string {
  return secret
    .slice(SECRET_PREFIX.length)
    .match(/.{1,4}/g)!
    .join('-');
}

/** Opens the page with a link's token. What follows `#` is never sent to a server. `server` ends with a slash. */
export function makeNameLink(server: string, token: string): string {
  return `${server}#/name/${token}`;
}

/** What gives a device a name: a link's token, or the secret in a code. */
export function readPass(text: string): string | undefined {
  return LINK_TOKEN.test(text) ? text : readCode(text);
}

/** The secret in a code as people type it, or in the secret itself. */
export function readCode(text: string): string | undefined {
  const typed = text.normalize('NFKC').toLowerCase().replace(SECRET_PREFIX, '');
  const signs = typed
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/[il]/g, '1')
    .replaceAll('o', '0');
  return WHOLE.test(signs) ? SECRET_PREFIX + signs : undefined;
}

export function parseNameLink(link: string): { server: string; pass: string } | undefined {
  const [, page, code] = /^(https?:\/\/[^#\s]+)#\/name\/(\S+)$/.exec(link.trim()) ?? [];
  const pass = code && readPass(code);
  try {
    return pass ? { server: new URL('.', page).href, pass } : undefined;
  } catch {
    return undefined;
  }
}
