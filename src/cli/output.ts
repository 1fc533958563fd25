import { printable } from '../terminal/text.js';

export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** How to run us again: a checkout's launcher is not on the PATH, and says what it was called. */
export const COMMAND = process.env.BATTLESHIP_COMMAND?.match(/^\.+\/.*/)?.[0] ?? 'battleship';

/** The flags were wrong. Any other error counts as bad input. */
export class UsageError extends Error {}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

/** What JSON may hold raw, though a terminal would obey it or break the line at it. */
const UNSAFE_IN_JSON = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** One line of JSON that is safe to show, and parses to the same value. */
export function safeJson(value: unknown): string {
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(UNSAFE_IN_JSON, escape);
}

export function printJson(value: unknown): void {
  print([safeJson(value)]);
}

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** An error in a user's words, without the system call. */
export function explain(error: unknown): string {
  const { code = '', syscall, path, message = String(error) } = error as NodeJS.ErrnoException;
  const cause = code === 'EEXIST' && syscall === 'mkdir' ? 'it is not a folder' : CAUSES[code];
  return cause ? `${path ? `${path}: ` : ''}${cause}` : message;
}
