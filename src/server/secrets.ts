import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { SECRET_LENGTH, SECRET_PREFIX, SECRET_SIGNS } from '../protocol/secret.js';

/** 128 bits, as 22 characters. */
export function newId(): string {
  return randomBytes(16).toString('base64url');
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

export function newSecret(): string {
  const signs = Array.from({ length: SECRET_LENGTH }, () => SECRET_SIGNS[randomInt(SECRET_SIGNS.length)]);
  return SECRET_PREFIX + signs.join('');
}

/** The same key gives the same token again, so a join can be retried without the token being stored. */
export function tokenForKey(salt: string, key: string): string {
  return createHmac('sha256', salt).update(key).digest('base64url');
}

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** Other schemes are left to a proxy that may have its own password. */
export function bearerOf({ headers }: { headers: IncomingHttpHeaders }): string | undefined {
  return /^bearer\b *(.*)$/i.exec(headers.authorization ?? '')?.[1];
}
