import type { Command } from 'commander';
import { printable } from '../terminal/text.js';
import { webAddress } from './flags.js';
import { COMMAND } from './output.js';

export const DEFAULT_SERVER = 'http://127.0.0.1:8080/';

export interface ClubFlags {
  readonly server: string;
  readonly json?: boolean;
}

export function addClubFlags(command: Command): Command {
  return command
    .option('--server <url>', 'the server', webAddress, DEFAULT_SERVER)
    .option('--json', 'print one line of JSON');
}

/** What to type to run a command for the same server, and the same bot. */
export function commandFor(command: string, { server, bot }: { server: string; bot?: string }): string {
  const words = [COMMAND, command];
  if (server !== DEFAULT_SERVER) words.push('--server', quoted(server));
  if (bot !== undefined) words.push('--bot', quoted(printable(bot)));
  return words.join(' ');
}

/** As one word for a shell, whatever is in it. */
export function quoted(text: string): string {
  return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
