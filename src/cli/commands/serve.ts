import { type Command, Option } from 'commander';
import { join } from 'node:path';
import { defaultDatabase } from '../../storage/node/data-folder.js';
import { CLIENT_LIMITS, type ClientLimits, NO_CLIENT_LIMITS } from '../../server/limits.js';
import type { ServerSettings } from '../../server/server.js';
import { webAddress, wholeNumber } from '../flags.js';
import { print } from '../output.js';

const SHUTDOWN_PATIENCE = 10_000;

interface Flags extends Pick<
  ServerSettings,
  'host' | 'port' | 'publicUrl' | 'trustProxy' | 'logAddresses' | 'grace' | 'keepRated'
> {
  readonly database?: string;
  readonly rateLimit: boolean;
  readonly maxRequests: number;
  readonly maxNewGames: number;
  readonly maxNewNames: number;
  readonly maxNewTournaments: number;
  readonly maxSockets: number;
  readonly maxMessages: number;
  readonly metricsHost: string;
  readonly metricsPort?: number;
}

export function define(command: Command): void {
  command
    .description('serve the browser game and online play')
    .option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to your network', '127.0.0.1')
    .option('--port <N>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 8080)
    .option('--database <where>', 'a SQLite file, or postgres://… (default: in the data folder)')
    .option('--public-url <url>', 'the address that invitations should use', webAddress)
    .option('--trust-proxy', 'take the client’s address from the nearest proxy', false)
    .option('--log-addresses', 'log the client’s address with each request', false)
    .option(
      '--grace <seconds>',
      'how long a player may be gone before the win can be claimed',
      wholeNumber(1, 86_400),
      60,
    )
    .option('--keep-rated <days>', 'remove rated games after so long (default: keep them)', wholeNumber(1, 36_500))
    .option('--metrics-port <N>', 'serve Prometheus metrics on this port', wholeNumber(0, 65535))
    .option('--metrics-host <address>', 'the address for the metrics to listen on', '127.0.0.1')
    .optionsGroup('Caps on each client:')
    .addOption(cap('requests', 'API requests a minute', CLIENT_LIMITS.requestsPerMinute))
    .addOption(cap('new-games', 'games made, queued for or rematched a minute', CLIENT_LIMITS.newGamesPerMinute))
    .addOption(cap('new-names', 'names taken an hour', CLIENT_LIMITS.newNamesPerHour))
    .addOption(cap('new-tournaments', 'tournaments made an hour', CLIENT_LIMITS.newTournamentsPerHour))
    .addOption(cap('sockets', 'open sockets', CLIENT_LIMITS.sockets))
    .addOption(cap('messages', 'messages on one socket in 10 s', CLIENT_LIMITS.messagesPerTenSeconds))
    .option('--no-rate-limit', 'lift every per-client cap')
    .addHelpText('after', '\nExample:\n  battleship serve --host 0.0.0.0 --port 3000')
    .action(serve);
}

function cap(name: string, meaning: string, usual: number): Option {
  return new Option(`--max-${name} <N>`, meaning)
    .env(`BATTLESHIP_MAX_${name.toUpperCase().replaceAll('-', '_')}`)
    .argParser(wholeNumber(1, 1_000_000))
    .default(usual);
}

function clientLimitsFrom(flags: Flags): ClientLimits {
  if (!flags.rateLimit) return NO_CLIENT_LIMITS;
  return {
    requestsPerMinute: flags.maxRequests,
    newGamesPerMinute: flags.maxNewGames,
    newNamesPerHour: flags.maxNewNames,
    newTournamentsPerHour: flags.maxNewTournaments,
    sockets: flags.maxSockets,
    messagesPerTenSeconds: flags.maxMessages,
  };
}

function settingsFrom(flags: Flags): ServerSettings {
  return {
    ...flags,
    database: flags.database ?? defaultDatabase(),
    site: join(__dirname, '../web'),
    log: process.stderr,
    clientLimits: clientLimitsFrom(flags),
    metrics: flags.metricsPort === undefined ? undefined : { host: flags.metricsHost, port: flags.metricsPort },
  };
}

async function serve(flags: Flags): Promise<void> {
  // The games matter more than the log, whose reader may go away or whose disk may fill.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const { startServer } = await import('../../server/server.js');
  const server = await startServer(settingsFrom(flags)).catch((error: NodeJS.ErrnoException & { port?: number }) => {
    if (error.code !== 'EADDRINUSE') throw error;
    const flag = error.port === flags.metricsPort ? '--metrics-port' : '--port';
    throw new Error(`Port ${error.port} is in use. Choose another with ${flag}.`);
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
  if (server.metricsPort) {
    const [host] = await hostsOf(flags.metricsHost);
    print([`Metrics are at http://${host}:${server.metricsPort}/metrics`]);
  }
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
