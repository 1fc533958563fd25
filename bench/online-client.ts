import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Grid } from '../src/game/grid.js';
import { PRESETS } from '../src/game/rules.js';
import type { Placement } from '../src/game/berths.js';
import type { ServerMessage, TableView } from '../src/protocol/wire.js';
import { ask } from './server.js';

/** Both players of one game. `move` fires the next shot, and resolves when the opponent has heard of it. */
export interface PlayerPair {
  move(): Promise<void>;
  /** Ends the game, where that is part of what is timed. */
  end?(): Promise<void>;
  close(): void;
}

interface Terms {
  /** The node of the second player's socket. */
  readonly secondUrl?: string;
  /** Those of two named players, who then meet through a challenge. */
  readonly secrets?: readonly string[];
}

export const FLEET: Placement[] = PRESETS.classic.fleet.map(({ name }, row) => ({
  name,
  at: `A${row * 2 + 1}`,
  direction: 'right',
}));
/** Each side fires these in turn. They sink all but the last ship. */
export const SHOTS = Grid.of(PRESETS.classic).cells.slice(0, 80);

export async function openPlayerPair(
  url: string,
  { secondUrl = url, secrets }: Terms = {},
): Promise<PlayerPair & { resign(): Promise<TableView> }> {
  function post<Answer = { id: string; token: string; turn: number }>(
    path: string,
    body: object,
    token?: string,
  ): Promise<Answer> {
    return ask(`${url}api/games${path}`, token, body);
  }
  const { id, token } = await post('', { rules: 'classic', listed: secrets && true }, secrets?.[0]);
  const joined = await post(`/${id}/join`, {}, secrets?.[1]);
  const tokens = secrets ?? [token, joined.token];
  const place = { key: 'place', type: 'place', ships: FLEET };
  await post(`/${id}/actions`, place, tokens[0]);
  let { turn } = await post(`/${id}/actions`, place, tokens[1]);
  let moves = 0;
  let heard = (): void => {};

  const sockets = await Promise.all(
    tokens.map(async (token, seat) => {
      const node = seat === 0 ? url : secondUrl;
      const socket = new WebSocket(`${node.replace('http', 'ws')}api/games/${id}/live`);
      await once(socket, 'open');
      socket.send(JSON.stringify({ token }));
      await once(socket, 'message');
      return socket.on('message', (data: Buffer) => {
        const message = JSON.parse(data.toString()) as ServerMessage;
        if (message.type === 'error') throw new Error(message.error.message);
        if (message.type === 'change' && message.change.shots?.[0].by === 1 - seat) heard();
      });
    }),
  );
  return {
    move: () =>
      new Promise((resolve) => {
        heard = resolve;
        sockets[turn].send(JSON.stringify({ key: `move-${moves}`, type: 'fire', cells: [SHOTS[moves >> 1]] }));
        moves++;
        turn = 1 - turn;
      }),
    resign: () => post<TableView>(`/${id}/actions`, { key: 'resign', type: 'resign' }, tokens[0]),
    close: () => sockets.forEach((socket) => socket.terminate()),
  };
}

/** Each pair moves once every `pause` seconds, the games spread evenly. Each move's milliseconds are added to `delays`. */
export async function moveSteadily(
  pairs: readonly PlayerPair[],
  { start, moves, pause }: { start: number; moves: number; pause: number },
  delays: number[],
): Promise<void> {
  await Promise.all(
    pairs.map(async (pair, game) => {
      for (let move = 0; move < moves; move++) {
        // Timed from when the shot was due, so that a backlog can't hide.
        const due = start + (move + game / pairs.length) * pause * 1000;
        await sleep(due - performance.now());
        await pair.move();
        delays.push(performance.now() - due);
      }
    }),
  );
}
