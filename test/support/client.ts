import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { RemoteSeat } from '../../src/play/remote-seat.js';
import { ServerApi } from '../../src/play/server-api.js';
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

export const apiFor = (server) => new ServerApi(server, new Map(), () => crypto.randomUUID());

/** The client that both screens use. */
export async function sit(server, id, token, api = apiFor(server)) {
  if (token) api.tickets.set(id, { token });
  const seat = await RemoteSeat.connect(api, id, { WebSocket, watching: false, address: server });
  onTestFinished(() => seat.close());
  return seat;
}
