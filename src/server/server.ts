import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';
import type { Writable } from 'node:stream';
import { Caps } from './caps.js';
import { Club } from './club/club.js';
import { rateGames } from './club/ratings.js';
import { addClubRoutes } from './club/routes.js';
import { Failure } from './failure.js';
import { FleetCheck } from './games/fleet-check.js';
import { Games } from './games/games.js';
import { LiveGames } from './games/live-games.js';
import { addGameRoutes } from './games/routes.js';
import { createApp } from './http.js';
import { type ClientLimits, MINUTE } from './limits.js';
import { addSite } from './site.js';
import { addSockets } from './sockets.js';
import { openStore } from './store/open-store.js';
import { addTournamentRoutes } from './tournaments/routes.js';
import { Scheduler } from './tournaments/scheduler.js';
import { Tournaments } from './tournaments/tournaments.js';

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  /** A file, or a `postgres://` address. */
  readonly database: string;
  readonly clientLimits: ClientLimits;
  readonly trustProxy: boolean;
  /** Ends with a slash. */
  readonly publicUrl?: string;
  /** In seconds. */
  readonly grace: number;
  /** For how many days rated games are kept, if not for ever. */
  readonly keepRated?: number;
  /** The folder of the built page. */
  readonly site: string;
  /** Takes a line of JSON for each request and each fault. */
  readonly log: Writable;
  /** Whether a request's line holds the client's address. */
  readonly logAddresses?: boolean;
  /** Where to serve metrics, if anywhere. */
  readonly metrics?: { readonly host: string; readonly port: number };
}

export interface RunningServer {
  readonly port: number;
  readonly metricsPort?: number;
  close(): Promise<void>;
}

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const app = createApp(settings.log, settings.trustProxy, settings.logAddresses);
  const store = await openStore(settings.database, { serving: true, warn: (message) => app.log.warn(message) });
  store.onEndings(rateGames);
  const live = new LiveGames(store, app.log, settings.keepRated);
  const games = new Games(live, settings.grace * 1000);
  const club = new Club(live);
  const scheduler = new Scheduler(live, games);
  const tournaments = new Tournaments(live, scheduler);
  const fleetCheck = new FleetCheck();
  const caps = new Caps(settings.clientLimits);
  let metrics: FastifyInstance | undefined;
  app.addHook('onClose', () => scheduler.close().then(() => live.close()));
  app.addHook('onClose', () => fleetCheck.close());
  app.addHook('onClose', async () => metrics?.close());

  await addSite(app, settings.site);
  await app.register(async (api) => {
    api.addHook('onRequest', (_request, reply, done) => {
      void reply.header('cache-control', 'no-store');
      done();
    });
    if (caps.limits.requestsPerMinute < Infinity) {
      const errorResponseBuilder = (_request: unknown, { ttl }: { ttl: number }): Failure =>
        new Failure({ code: 'too-many' }, Math.ceil(ttl / 1000));
      await api.register(rateLimit, { max: caps.limits.requestsPerMinute, timeWindow: MINUTE, errorResponseBuilder });
    }
    api.get('/healthz', { config: { rateLimit: false } }, async () => {
      await store.ping();
      return { ok: true, publicUrl: settings.publicUrl };
    });
    const admit = await addSockets(api, caps, live.report);
    addGameRoutes(api, { live, games, fleetCheck, caps, admit }, settings.publicUrl);
    addTournamentRoutes(api, { live, tournaments, fleetCheck, caps, admit }, settings.publicUrl);
    addClubRoutes(api, { live, club, caps, admit });
    if (settings.metrics) {
      const { metricsServer } = await import('./metrics.js');
      metrics = metricsServer(live, games, api.websocketServer.clients);
    }
  });
  await live.open();
  scheduler.open();
  await metrics?.listen({ ...settings.metrics });
  await app.listen({ host: settings.host, port: settings.port });
  return { port: portOf(app), metricsPort: metrics && portOf(metrics), close: () => app.close() };
}

function portOf(app: FastifyInstance): number {
  return (app.server.address() as AddressInfo).port;
}
