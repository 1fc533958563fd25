import { call, FLEET } from './client.js';

export const enrol = (server, name, more = {}) => call(`${server}api/players`, { body: { name, ...more } });

/** A classic game whose seats are held by these players' secrets, joined and placed unless there is no guest. */
export async function clubGame(server, host, guest, terms = { listed: true }) {
  const { id } = await call(`${server}api/games`, { token: host.secret, body: { rules: 'classic', ...terms } });
  const game = seatsAt(server, id, [host, guest]);
  if (!guest) return game;
  await call(`${game.path()}/join`, { token: guest.secret, body: {} });
  await game.place();
  return game;
}

export function seatsAt(server, id, players) {
  let keys = 0;
  const path = (at = server) => `${at}api/games/${id}`;
  const act = (seat, action, at) =>
    call(`${path(at)}/actions`, { token: players[seat].secret, body: { key: `k${keys++}`, ...action } });
  return {
    id,
    path,
    act,
    place: () => Promise.all([0, 1].map((seat) => act(seat, { type: 'place', ships: FLEET }))),
    /** A shot each, which is all that a rated game needs. */
    async exchangeShots() {
      const { turn } = await call(path());
      for (const seat of [turn, 1 - turn]) await act(seat, { type: 'fire', cells: ['J10'] });
    },
  };
}

/** A tournament that these players have joined, and that has begun. */
export async function tournamentOf(server, players, terms) {
  const { id, token } = await call(`${server}api/tournaments`, { body: terms });
  const cup = tournamentAt(server, id, players);
  for (const { secret } of players) await call(`${cup.path()}/join`, { token: secret, body: {} });
  await call(`${cup.path()}/actions`, { token, body: { key: 'start', type: 'start' } });
  return { ...cup, token };
}

export function tournamentAt(server, id, players) {
  const path = (at = server) => `${at}api/tournaments/${id}`;
  const view = (at) => call(path(at));
  /** Those being played. */
  async function games() {
    const boards = (await view()).rounds.at(-1).games.filter(({ over }) => !over);
    return boards.map((board) => {
      const seated = board.players.map((player) => players.find(({ id }) => id === player));
      return { ...seatsAt(server, board.id, seated), players: seated };
    });
  }
  return { id, path, view, games };
}
