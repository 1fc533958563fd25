import rateLimit from '@fastify/rate-limit';
import { fastify, type FastifyError, type FastifyInstance, type FastifyReply, LogController } from 'fastify';
import type { AddressInfo } from 'node:net';
import { Caps } from './caps.js';
import { addClubRoutes } from './club-routes.js';
import { Club } from './club.js';
import { Failure } from './failure.js';
import { Games } from './games.js';
import { HTTP_OPTIONS } from './http-options.js';
import { type ClientLimits, LIMITS, MINUTE } from './limits.js';
import { LobbyFeed } from './lobby-feed.js';
import { Rooms } from './rooms.js';
import { addRoutes } from './routes.js';
import { addSite } from './site.js';
import { addSockets } from './sockets.js';
import { openStore } from './store/open-store.js';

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
  /** The folder of the built page. */
  readonly site: string;
  /** Where to serve metrics, if anywhere. */
  readonly metrics?: { readonly host: string; readonly port: number };
}

export interface RunningServer {
  readonly port: number;
  readonly metricsPort?: number;
  close(): Promise<void>;
}

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const app = fastify({
    logger: { stream: process.stderr },
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.messageBytes,
    http: HTTP_OPTIONS,
    requestTimeout: LIMITS.request,
    // Only the nearest proxy is believed: a client can write anything into the header's earlier entries.
    trustProxy: settings.trustProxy && ((_address, hop) => hop === 0),
    return503OnClosing: true,
    frameworkErrors: (_error, _request, reply) => void refuse(reply, new Failure({ code: 'not-found' })),
  });
  const store = await openStore(settings.database, (message) => app.log.warn(message));
  const rooms = new Rooms(store, app.log);
  const club = new Club(rooms);
  const games = new Games(rooms, club, settings.grace * 1000);
  const caps = new Caps(settings.clientLimits);
  let metrics: FastifyInstance | undefined;

  app.setNotFoundHandler((_request, reply) => refuse(reply, new Failure({ code: 'not-found' })));
  app.setErrorHandler((error: FastifyError | Failure, _request, reply) => {
    if (error instanceof Failure) return refuse(reply, error);
    const status = error.statusCode ?? 500;
    if (status >= 500) rooms.report(error);
    return refuse(reply, failureFor(status));
  });
  // The route's pattern is logged and not the address, since a game's id is its invitation.
  app.addHook('onResponse', ({ method, routeOptions, ip }, { statusCode, elapsedTime }, done) => {
    app.log.info({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime), ip }, 'request');
    done();
  });
  app.addHook('onClose', () => rooms.close());
  app.addHook('onClose', async () => metrics?.close());

  await addSite(app, settings.site);
  await app.register(async (api) => {
    api.addHook('onRequest', (_request, reply, done) => {
      void reply.header('cache-control', 'no-store');
      done();
    });
    if (caps.limits.requestsPerMinute < Infinity) {
      const errorResponseBuilder = (): Failure => new Failure({ code: 'too-many' });
      await api.register(rateLimit, { max: caps.limits.requestsPerMinute, timeWindow: MINUTE, errorResponseBuilder });
    }
    await addSockets(api, { rooms, games, club }, new LobbyFeed(club, rooms.report), caps);
    addRoutes(api, rooms, games, club, caps, settings.publicUrl);
    addClubRoutes(api, store, club, caps);
    if (settings.metrics) {
      const { metricsServer } = await import('./metrics.js');
      metrics = metricsServer(rooms, games, api.websocketServer.clients);
    }
  });
  await rooms.open();
  await metrics?.listen({ ...settings.metrics });
  await app.listen({ host: settings.host, port: settings.port });
  return { port: portOf(app), metricsPort: metrics && portOf(metrics), close: () => app.close() };
}

function portOf(app: FastifyInstance): number {
  return (app.server.address() as AddressInfo).port;
}

function refuse(reply: FastifyReply, { statusCode, wire, retryAfter }: Failure): FastifyReply {
  if (retryAfter) void reply.header('retry-after', retryAfter);
  return reply.code(statusCode).send({ error: wire });
}

/** Puts an error of Fastify's or of the database's into the API's own codes. */
function failureFor(status: number): Failure {
  if (status >= 500) return new Failure({ code: 'unavailable' });
  return new Failure({ code: status === 413 ? 'too-large' : 'malformed' });
}
