import { createHash, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { SECRET_LENGTH, SECRET_PREFIX, SECRET_SIGNS } from '../protocol/secret.js';

/** 128 bits, as 22 characters. */
export function newId(): string {
  return randomBytes(16).toString('base64url');
}

/** An id that only the key's holder can foresee. */
export function idForKey(key: string): string {
  return createHmac('sha256', key).update('id').digest().subarray(0, 16).toString('base64url');
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

export function newSecret(): string {
  return secretForKey(newId(), newToken());
}

/** The same key gives the same secret again. */
export function secretForKey(salt: string, key: string): string {
  const bytes = createHmac('sha256', salt).update(key).digest().subarray(0, SECRET_LENGTH);
  return SECRET_PREFIX + Array.from(bytes, (byte) => SECRET_SIGNS[byte % SECRET_SIGNS.length]).join('');
}

/** Hides a secret from all who lack the token. A token seals one secret only. */
export function seal(secret: string, token: string): string {
  return padded(Buffer.from(secret), token).toString('base64url');
}

export function unseal(sealed: string, token: string): string {
  return padded(Buffer.from(sealed, 'base64url'), token).toString();
}

function padded(bytes: Buffer, token: string): Buffer {
  const pad = Buffer.from(hkdfSync('sha256', token, '', 'link', bytes.length));
  return Buffer.from(bytes.map((byte, index) => byte ^ pad[index]));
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
