import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import { BEAT, RESTARTING, TRY_AGAIN } from '../protocol/wire.js';
import type { Caps } from './caps.js';
import { LIMITS } from './limits.js';

/** Sockets are pinged a few at a time, so that thousands of pings don't hold up a move. */
const BATCHES = 100;

/** What a route makes of an open socket. */
export interface Connection {
  /** Called every `BEAT`. */
  beat(): void;
  leave(closeCode?: number): Promise<void>;
}

/** Counts a socket against its client's cap and, if there is room, opens it and pings it until it closes. */
export type Admit = (socket: WebSocket, client: string, open: () => Connection) => void;

/** Lets routes take WebSockets. When the server stops, each is told to come back. */
export async function addSockets(app: FastifyInstance, caps: Caps, report: (error: unknown) => void): Promise<Admit> {
  const batches = Array.from({ length: BATCHES }, () => new Set<Connection>());
  let nextToPing = 0;
  let admitted = 0;
  const timer = setInterval(() => {
    for (const connection of batches[nextToPing]) connection.beat();
    nextToPing = (nextToPing + 1) % BATCHES;
  }, BEAT / BATCHES).unref();

  await app.register(websocket, {
    options: { maxPayload: LIMITS.messageBytes },
    errorHandler: (_error, socket) => socket.terminate(),
    async preClose() {
      clearInterval(timer);
      for (const socket of app.websocketServer.clients) socket.close(RESTARTING);
      await Promise.allSettled(batches.flatMap((sockets) => [...sockets].map((connection) => connection.leave())));
      for (const socket of app.websocketServer.clients) socket.terminate();
    },
  });

  return (socket, client, open) => {
    // The plugin's listener would keep the whole request and reply for as long as the socket lives.
    socket.removeAllListeners('error').on('error', () => socket.terminate());
    if (!caps.takeSocket(client)) return socket.close(TRY_AGAIN, 'too many connections');
    const connection = withPings(socket, open());
    const batch = batches[admitted % BATCHES];
    batch.add(connection);
    admitted++;
    socket.once('close', (code) => {
      batch.delete(connection);
      caps.releaseSocket(client);
      connection.leave(code).catch(report);
    });
  };
}

/** Pings at each beat, and drops a peer that did not answer the last ping. */
function withPings(socket: WebSocket, connection: Connection): Connection {
  let answered = true;
  socket.on('pong', () => {
    answered = true;
  });
  return {
    beat() {
      if (!answered) return socket.terminate();
      answered = false;
      socket.ping();
      connection.beat();
    },
    leave: (closeCode) => connection.leave(closeCode),
  };
}
