import type { Command } from 'commander';
import { join } from 'node:path';
import type { ServerSettings } from '../../server/server.js';
import { defaultDatabase } from '../../disk/data-folder.js';
import { webAddress, wholeNumber } from '../flags.js';
import { print } from '../output.js';

const SHUTDOWN_PATIENCE = 10_000;

export function define(command: Command): void {
  command
    .description('serve the browser game and online play')
    .option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to your network', '127.0.0.1')
    .option('--port <N>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 8080)
    .option('--database <where>', 'a SQLite file, or postgres://… (default: in the data folder)')
    .option('--public-url <url>', 'the address that invitations should use', webAddress)
    .option('--trust-proxy', 'take the client’s address from the nearest proxy', false)
    .option(
      '--grace <seconds>',
      'how long a player may be gone before the win can be claimed',
      wholeNumber(1, 86_400),
      60,
    )
    .option('--no-rate-limit', 'lift every per-client cap')
    .addHelpText('after', '\nExample:\n  battleship serve --host 0.0.0.0 --port 3000')
    .action(serve);
}

async function serve(flags: Omit<ServerSettings, 'site' | 'database'> & { database?: string }): Promise<void> {
  const { startServer } = await import('../../server/server.js');
  const settings = { ...flags, database: flags.database ?? defaultDatabase(), site: join(__dirname, '../web') };
  const server = await startServer(settings).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${flags.port} is in use. Choose another with --port.`) : error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      setTimeout(() => process.exit(1), SHUTDOWN_PATIENCE).unref();
      void server.close().then(() => process.exit(0));
    });
  }
  const addresses = (await hostsOf(flags.host)).map((host) => `http://${host}:${server.port}/`);
  if (flags.publicUrl) addresses.push(flags.publicUrl);
  print(addresses.map((address, index) => `${index === 0 ? 'Battleship is at' : '          and at'} ${address}`));
}

/** An address for all interfaces is no use in a link, so the real ones are given, those that others can reach first. */
async function hostsOf(host: string): Promise<string[]> {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const interfaces = Object.values((await import('node:os')).networkInterfaces()).flatMap((list) => list ?? []);
  return [
    ...interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
    '127.0.0.1',
  ];
}
