import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { OnlineClient } from '../../src/play/online/client.js';
import { RemoteSeat } from '../../src/play/online/remote-seat.js';
import { MemoryBackend } from '../../src/storage/memory-backend.js';
import { ticketsAt } from '../../src/storage/online.js';
import { Store } from '../../src/storage/store.js';
import { fleetOf } from './games.js';

export const FLEET = fleetOf('Carrier A1', 'Battleship A3', 'Cruiser A5', 'Submarine A7', 'Destroyer A9');

export async function call(url, { token, body, headers, method = body ? 'POST' : 'GET' } = {}) {
  const response = await fetch(url, {
    method,
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  return { status: response.status, ...(await response.json()) };
}

/** A classic game over HTTP, joined and placed unless it should stop sooner. */
export async function openGame(server, { until = 'playing', ...terms } = {}) {
  const { id, token } = await call(`${server}api/games`, { body: { rules: 'classic', ...terms } });
  const tokens = [token];
  let keys = 0;
  const path = (at = server) => `${at}api/games/${id}`;
  const game = {
    id,
    tokens,
    path,
    view: (seat, at) => call(path(at), { token: tokens[seat] }),
    act: (seat, action, at) =>
      call(`${path(at)}/actions`, { token: tokens[seat], body: { key: `k${keys++}`, ...action } }),
  };
  if (until !== 'waiting') tokens.push((await call(`${path()}/join`, { body: {} })).token);
  if (until === 'playing') for (const seat of [0, 1]) await game.act(seat, { type: 'place', ships: FLEET });
  return game;
}

/** A bare socket, with all that it has heard. */
export async function listen(path, hello) {
  const socket = new WebSocket(`${path.replace('http', 'ws')}/live`);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data))).on('error', () => {});
  const closed = new Promise((done) => socket.on('close', done));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  const send = (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  if (hello) send(hello);
  return { socket, heard, closed, send, hears: (part) => expect.poll(() => JSON.stringify(heard)).toContain(part) };
}

/** The client that both screens use. Two on one `backend` are two tabs. `kept` holds its finished games. */
export function clientFor(server, { backend = new MemoryBackend(), bot, ...settings } = {}) {
  const store = new Store(backend);
  const kept = new Map();
  const client = new OnlineClient({
    server,
    name: { store, id: 'here', bot },
    store,
    searcher: 'key',
    place: 'here',
    keepGame: async (game) => kept.has(game.id) || kept.set(game.id, game),
    newKey: () => crypto.randomUUID(),
    now: Date.now,
    fetch,
    WebSocket,
    ...settings,
  });
  return Object.assign(client, { store, backend, kept, tickets: store.of(ticketsAt('here')) });
}

export async function sit(server, id, token, client = clientFor(server)) {
  if (token) await client.tickets.set(id, { token });
  const seat = await RemoteSeat.connect(client.seats, id, { WebSocket, address: server });
  onTestFinished(() => seat.close());
  return seat;
}
