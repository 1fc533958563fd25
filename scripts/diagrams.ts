import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

export const FOLDER = 'docs/design';

export function diagramNames(): string[] {
  return readdirSync(FOLDER).flatMap((file) => /^(.*)\.puml$/.exec(file)?.[1] ?? []);
}

/** The text that a picture carries to prove which source it was drawn from. */
export function stampOf(name: string): string {
  const source = [`${name}.puml`, 'style.iuml'].map((file) => readFileSync(`${FOLDER}/${file}`, 'utf8')).join('');
  return `Source SHA-256\0${createHash('sha256').update(source.replaceAll('\r', '')).digest('hex')}`;
}
