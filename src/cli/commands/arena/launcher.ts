import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { explain } from '../../output.js';

/** The words of `--launcher`. It is tried once, so that its own failure is not marked as every bot's. */
export function launcherFrom(text: string): string[] {
  const [name, ...words] = existsSync(text) ? [text] : text.trim().split(/\s+/);
  // Bots may run in other folders.
  const program = existsSync(name) ? resolve(name) : name;
  const { status, error, stderr } = spawnSync(program, [...words, 'true'], { encoding: 'utf8', timeout: 30_000 });
  if (status === 0) return [program, ...words];
  const cause = error ? explain(error) : stderr.trim().split('\n').at(-1) || `it exited with status ${status}`;
  throw new Error(`The launcher does not work, so no bot was run: ${cause}`);
}
