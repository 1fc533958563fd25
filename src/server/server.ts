import rateLimit from '@fastify/rate-limit';
import { fastify, type FastifyError, type FastifyReply, LogController } from 'fastify';
import type { AddressInfo } from 'node:net';
import { Failure } from './failure.js';
import { Rooms } from './rooms.js';
import { CLIENT_LIMITS, LIMITS } from './limits.js';
import { Lobby } from './lobby.js';
import { addRoutes } from './routes.js';
import { addSite } from './site.js';
import { addSockets } from './sockets.js';
import { openStore } from './store/open-store.js';

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  /** A file, or a `postgres://` address. */
  readonly database: string;
  readonly rateLimit: boolean;
  readonly trustProxy: boolean;
  /** Ends with a slash. */
  readonly publicUrl?: string;
  /** In seconds. */
  readonly grace: number;
  /** The folder of the built page. */
  readonly site: string;
}

export async function startServer(settings: ServerSettings): Promise<{ port: number; close(): Promise<void> }> {
  const refuse = (reply: FastifyReply, { statusCode, wire }: Failure): FastifyReply =>
    reply.code(statusCode).send({ error: wire });
  const app = fastify({
    logger: { stream: process.stderr },
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: LIMITS.request,
    // Only the nearest proxy is believed: a client can write anything into the header's earlier entries.
    trustProxy: settings.trustProxy && ((_address, hop) => hop === 0),
    return503OnClosing: true,
    frameworkErrors: (_error, _request, reply) => void refuse(reply, new Failure({ code: 'not-found' })),
  });
  const rooms = new Rooms(await openStore(settings.database), app.log);
  const lobby = new Lobby(rooms, settings.grace * 1000);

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

  await addSite(app, settings.site);
  await app.register(async (api) => {
    api.addHook('onRequest', (_request, reply, done) => {
      void reply.header('cache-control', 'no-store');
      done();
    });
    if (settings.rateLimit) {
      const errorResponseBuilder = (): Failure => new Failure({ code: 'too-many' });
      await api.register(rateLimit, { max: CLIENT_LIMITS.requestsPerMinute, timeWindow: 60_000, errorResponseBuilder });
    }
    await addSockets(api, rooms, lobby, settings.rateLimit);
    addRoutes(api, rooms, lobby, settings.publicUrl);
  });
  await rooms.open();
  await app.listen({ host: settings.host, port: settings.port });
  return { port: (app.server.address() as AddressInfo).port, close: () => app.close() };
}

/** Puts an error of Fastify's or of the database's into the API's own codes. */
function failureFor(status: number): Failure {
  if (status >= 500) return new Failure({ code: 'unavailable' });
  return new Failure({ code: status === 413 ? 'too-large' : 'malformed' });
}
