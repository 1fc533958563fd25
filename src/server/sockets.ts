import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import { BEAT } from '../protocol/wire.js';
import { type Caps, clientAt } from './caps.js';
import { RESTARTING, TRY_AGAIN } from './close-codes.js';
import { LIMITS } from './limits.js';
import { LiveSocket, type Services } from './live.js';
import type { LobbyFeed } from './lobby-feed.js';

/** Sockets are pinged a few at a time, so that thousands of pings don't hold up a move. */
const BATCHES = 100;

type Kept = Pick<LiveSocket, 'beat' | 'leave'>;

/** The live routes, and the keeping of all their sockets. */
export async function addSockets(
  app: FastifyInstance,
  services: Services,
  lobby: LobbyFeed,
  caps: Caps,
): Promise<void> {
  const batches = Array.from({ length: BATCHES }, () => new Set<Kept>());
  let nextToPing = 0;
  let admitted = 0;
  const timer = setInterval(() => {
    for (const live of batches[nextToPing]) live.beat();
    nextToPing = (nextToPing + 1) % BATCHES;
  }, BEAT / BATCHES).unref();

  await app.register(websocket, {
    options: { maxPayload: LIMITS.messageBytes },
    errorHandler: (_error, socket) => socket.terminate(),
    async preClose() {
      clearInterval(timer);
      for (const socket of app.websocketServer.clients) socket.close(RESTARTING);
      await Promise.allSettled(batches.flatMap((sockets) => [...sockets].map((live) => live.leave())));
      for (const socket of app.websocketServer.clients) socket.terminate();
    },
  });

  function admit(socket: WebSocket, client: string, open: () => Kept): void {
    // The plugin's listener would keep the whole request and reply for as long as the socket lives.
    socket.removeAllListeners('error').on('error', () => socket.terminate());
    if (!caps.takeSocket(client)) return socket.close(TRY_AGAIN, 'too many connections');
    const live = withPings(socket, open());
    const batch = batches[admitted % BATCHES];
    batch.add(live);
    admitted++;
    socket.once('close', (code) => {
      batch.delete(live);
      caps.releaseSocket(client);
      live.leave(code).catch(services.rooms.report);
    });
  }

  app.get<{ Params: { id: string } }>('/api/games/:id/live', { websocket: true }, (socket, { ip, params, raw }) => {
    const client = clientAt(ip);
    const allowance = caps.limits.messagesPerTenSeconds;
    const charge = caps.chargeFor(client);
    admit(socket, client, () => new LiveSocket(socket, raw.socket, params.id, services, allowance, charge));
  });

  app.get('/api/lobby/live', { websocket: true }, (socket, { ip }) =>
    admit(socket, clientAt(ip), () => lobby.watch(socket)),
  );
}

/** Pings at each beat, and drops a peer that did not answer the last ping. */
function withPings(socket: WebSocket, kept: Kept): Kept {
  let answered = true;
  socket.on('pong', () => {
    answered = true;
  });
  return {
    beat() {
      if (!answered) return socket.terminate();
      answered = false;
      socket.ping();
      kept.beat();
    },
    leave: (closeCode) => kept.leave(closeCode),
  };
}
