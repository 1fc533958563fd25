#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { BAD_INPUT, BAD_USAGE, explain, UsageError, warn } from './output.js';

/** Only the command that was asked for is loaded. */
const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  play: () => import('./commands/play/index.js'),
  games: () => import('./commands/games.js'),
  memory: () => import('./commands/memory.js'),
  run: () => import('./commands/run.js'),
  serve: () => import('./commands/serve.js'),
  online: () => import('./commands/online/index.js'),
  name: () => import('./commands/name.js'),
  lobby: () => import('./commands/lobby.js'),
  standings: () => import('./commands/standings.js'),
  tournament: () => import('./commands/tournament/index.js'),
  puzzle: () => import('./commands/puzzle/index.js'),
  backup: () => import('./commands/backup.js'),
  players: () => import('./commands/players/index.js'),
  review: () => import('./commands/review.js'),
  replay: () => import('./commands/replay.js'),
  odds: () => import('./commands/odds.js'),
  assist: () => import('./commands/assist.js'),
  arena: () => import('./commands/arena/index.js'),
  bot: () => import('./commands/bot.js'),
};

const EXAMPLES = `
With no command it plays; "battleship play --help" lists the flags.

Examples:
  battleship
  battleship --rules classic --opponent hunter
  battleship run examples/win.txt`;

async function main(args: string[]): Promise<void> {
  const program = new Command('battleship')
    .description('Battleship, for people and for programs.')
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for the usage)')
    .addHelpText('after', EXAMPLES)
    .exitOverride();
  if (args.length === 0 || /^-(?!(h|-help|V|-version)$)/.test(args[0])) args = ['play', ...args];
  for (const name of commandsNeededFor(args[0])) (await COMMANDS[name]()).define(program.command(name));
  await program.parseAsync(args, { from: 'user' });
}

function commandsNeededFor(first: string): string[] {
  if (Object.hasOwn(COMMANDS, first)) return [first];
  return /^(-V|--version)$/.test(first) ? [] : Object.keys(COMMANDS);
}

function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_USAGE);
  // The reader has what it wanted, as with `| head`.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit(0);
  // Said on the way out, once a full screen has been given back.
  process.once('exit', () => warn(`battleship: ${explain(error)}`));
  process.exit(error instanceof UsageError ? BAD_USAGE : BAD_INPUT);
}

process.on('uncaughtException', fail);
main(process.argv.slice(2)).catch(fail);
