import { fastify, type FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';
import type { Games } from './games/games.js';
import type { LiveGames } from './games/live-games.js';
import { httpOptions } from './http.js';

/** A server of `/metrics` alone, so that it can listen where players can't reach. */
export function metricsServer(live: LiveGames, games: Games, sockets: ReadonlySet<unknown>): FastifyInstance {
  const registry = new Registry();
  const registers = [registry];
  // These include the event loop's delay.
  collectDefaultMetrics({ register: registry });

  function gauge(name: string, help: string, counted: { readonly size: number }): void {
    const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(counted.size) });
  }
  gauge('battleship_live_games', 'Games with a socket on this node, or used here in the last minute.', live);
  gauge('battleship_sockets', 'Open WebSockets.', sockets);

  const moves = new Counter({ name: 'battleship_moves_total', help: 'Shots and volleys stored.', registers });
  games.onMove = () => moves.inc();

  const commits = new Histogram({
    name: 'battleship_commit_seconds',
    help: 'How long each commit of events took.',
    // From a fast disk's quarter of a millisecond to 8 s.
    buckets: exponentialBuckets(0.00025, 2, 16),
    registers,
  });
  live.store.onCommit = (seconds) => commits.observe(seconds);

  const app = fastify({ ...httpOptions(), forceCloseConnections: true });
  app.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));
  return app;
}
