import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PRESETS } from '../src/game/rules.js';
import { berthOf } from '../src/game/berths.js';
import { env, scratch } from './measure.js';
import { type PlayerPair, FLEET, SHOTS } from './online-client.js';

interface Socket {
  emit(event: string, ...data: unknown[]): void;
  on(event: string, listener: (match: string, state: { _stateID: number }) => void): void;
  close(): void;
}

const SHIPS = FLEET.map((ship) => ({ name: ship.name, cells: berthOf(PRESETS.classic, ship)?.cells }));

/** The same game for the peer, with its undo history switched off to its advantage. */
const SERVER = `
const { Server } = require('boardgame.io/server');
const { INVALID_MOVE } = require('boardgame.io/core');
const game = {
  name: 'battleship',
  disableUndo: true,
  setup: () => ({ fleets: ${JSON.stringify([SHIPS, SHIPS])}, shots: [] }),
  playerView: ({ G, playerID }) => ({ fleet: G.fleets[playerID], shots: G.shots }),
  turn: { maxMoves: 1 },
  moves: {
    fire({ G, playerID, events }, cell) {
      const by = Number(playerID);
      if (G.shots.some((shot) => shot.by === by && shot.cell === cell)) return INVALID_MOVE;
      const ship = G.fleets[1 - by].find(({ cells }) => cells.includes(cell));
      if (ship) ship.hits = (ship.hits ?? 0) + 1;
      G.shots.push(ship ? { by, cell, outcome: ship.hits === ship.cells.length ? 'sunk' : 'hit', ship: ship.name } : { by, cell, outcome: 'miss' });
      if (ship && G.fleets[1 - by].every(({ hits, cells }) => hits === cells.length)) events.endGame({ winner: by });
    },
  },
};
const listener = Server({ games: [game], origins: true }).app.listen(0, '127.0.0.1', () => console.log(listener.address().port));
`;

/** Installs boardgame.io in a temporary folder, and drives its server with bare sockets, as ours is driven. */
export async function startPeer(): Promise<{ openPlayerPair: () => Promise<PlayerPair>; stop: () => void }> {
  const cwd = join(scratch, 'peer');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  writeFileSync(join(cwd, 'server.cjs'), SERVER);
  execFileSync('npm', ['install', '--ignore-scripts', '--loglevel=error', 'boardgame.io@0.50'], { cwd });
  const server = spawn(process.execPath, ['server.cjs'], {
    cwd,
    env: { ...env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url = `http://127.0.0.1:${Number(String(await once(server.stdout, 'data')))}/battleship`;
  const { io } = createRequire(join(cwd, 'server.cjs'))('socket.io-client') as {
    io: (url: string, options: object) => Socket;
  };
  let matches = 0;

  async function openPlayerPair(): Promise<PlayerPair> {
    const match = `match-${matches}`;
    matches++;
    const sockets: Socket[] = [];
    let moves = 0;
    let heard = (): void => {};
    for (const seat of [0, 1]) {
      const socket = io(url, { transports: ['websocket'], forceNew: true });
      sockets.push(socket);
      socket.emit('sync', match, String(seat), undefined, 2);
      await new Promise((synced) => socket.on('sync', synced));
      socket.on('update', (_, { _stateID }) => {
        if (_stateID === moves && moves % 2 === seat) heard();
      });
    }
    return {
      move: () =>
        new Promise((resolve) => {
          const playerID = String(moves % 2);
          heard = resolve;
          const action = { type: 'MAKE_MOVE', payload: { type: 'fire', args: [SHOTS[moves >> 1]], playerID } };
          sockets[moves % 2].emit('update', action, moves, match, playerID);
          moves++;
        }),
      close: () => sockets.forEach((socket) => socket.close()),
    };
  }
  return { openPlayerPair, stop: () => server.kill('SIGKILL') };
}
