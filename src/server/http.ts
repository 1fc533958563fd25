import {
  fastify,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from 'fastify';
import { IncomingMessage, type ServerOptions } from 'node:http';
import type { Writable } from 'node:stream';
import { Failure } from './failure.js';
import { LIMITS } from './limits.js';

/**
 * Once anything listens for upgrades, Node hands it every request that offers one, and does not read the body.
 * Java's HttpClient and `curl --http2` offer h2c with each POST. So only a WebSocket's offer is let count.
 * Node 20 lacks the option for this, `shouldUpgradeCallback`.
 */
class Request extends IncomingMessage {
  // Only declared, since the base class assigns `upgrade` before any field of this one could exist.
  declare private offered: boolean;

  get upgrade(): boolean {
    return this.offered && this.method === 'GET' && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offered = offered;
  }
}

/** Fastify's options for a server that allows each request so many milliseconds to arrive. */
export function httpOptions(requestTimeout: number = LIMITS.request): { http: ServerOptions; requestTimeout: number } {
  const http = {
    IncomingMessage: Request,
    // Left at its 60 s, this would become the time allowed for the body.
    headersTimeout: requestTimeout,
    // Node looks for stalled requests only this often: every 30 s, unless told.
    connectionsCheckingInterval: 500,
  };
  return { http, requestTimeout };
}

/** A server without routes, which logs each request and answers every error in the API's own form. */
export function createApp(log: Writable, trustProxy: boolean, logAddresses: boolean = false): FastifyInstance {
  const app = fastify({
    ...httpOptions(),
    // Under these keys, Fastify and its plugins log a request's path and who sent it.
    logger: { stream: log, redact: { paths: ['path', 'req'], remove: true } },
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.messageBytes,
    // Only the nearest proxy is believed: a client can write anything into the header's earlier entries.
    trustProxy: trustProxy && ((_address, hop) => hop === 0),
    return503OnClosing: true,
    frameworkErrors: (_error, _request, reply) => void refuse(reply, new Failure({ code: 'not-found' })),
  });
  app.setNotFoundHandler((_request, reply) => refuse(reply, new Failure({ code: 'not-found' })));
  app.setErrorHandler((error: FastifyError | Failure, _request, reply) => {
    if (error instanceof Failure) return refuse(reply, error);
    const status = error.statusCode ?? 500;
    if (status >= 500) app.log.error({ cause: String(error) }, 'work failed');
    return refuse(reply, failureFor(status));
  });
  // The route's pattern is logged and not the address, since a game's id is its invitation.
  app.addHook('onResponse', (request, { statusCode, elapsedTime }, done) => {
    const { method, routeOptions } = request;
    const ip = logAddresses ? request.ip : undefined;
    app.log.info({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime), ip }, 'request');
    done();
  });
  return app;
}

/** Where links lead. It ends with a slash. */
export function addressOf({ protocol, host }: FastifyRequest, publicUrl: string | undefined): string {
  return publicUrl ?? `${protocol}://${host}/`;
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
