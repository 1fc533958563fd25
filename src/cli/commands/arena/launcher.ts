import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { explain } from '../../output.js';
import type { ArenaFlags } from './plan.js';

const CONFINE = join(__dirname, '../../examples/confine.sh');
const HOW_TO_CONFINE =
  '. To confine the bots of a folder takes Linux and bubblewrap (apt install bubblewrap). ' +
  'Name another way with --launcher, or let them run with your rights with --no-launcher.';

/** The words that go before each bot's command. A folder holds other people's programs, so it is confined unless told. */
export function launcherFrom({ launcher, folder }: ArenaFlags): string[] | undefined {
  if (launcher === undefined && folder !== undefined) return tried(CONFINE, HOW_TO_CONFINE);
  return typeof launcher === 'string' ? tried(launcher) : undefined;
}

/** A launcher is tried once, so that its own failure is not marked as every bot's. */
function tried(text: string, advice = ''): string[] {
  const [name, ...words] = existsSync(text) ? [text] : text.trim().split(/\s+/);
  // Bots may run in other folders.
  const program = existsSync(name) ? resolve(name) : name;
  const { status, error, stderr } = spawnSync(program, [...words, 'true'], { encoding: 'utf8', timeout: 30_000 });
  if (status === 0) return [program, ...words];
  const cause = error ? explain(error) : stderr.trim().split('\n').at(-1) || `it exited with status ${status}`;
  throw new Error(`The launcher does not work, so no bot was run: ${cause}${advice}`);
}
