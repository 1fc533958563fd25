import { createHash, createHmac, randomBytes } from 'node:crypto';

/** 128 bits, as 22 characters. */
export function newId(): string {
  return randomBytes(16).toString('base64url');
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** The same key gives the same token again, so a join can be retried without the token being stored. */
export function tokenForKey(salt: string, key: string): string {
  return createHmac('sha256', salt).update(key).digest('base64url');
}

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
