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
