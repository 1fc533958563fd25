import { call } from '../support/client.js';
import { clubGame, enrol } from '../support/club.js';

/** A little of all that a club stores: names, a rated game, a game in progress and a challenge. */
export async function foundClub(url) {
  const [ada, bot] = [await enrol(url, 'Ада'), await enrol(url, 'Sonar', { bot: true })];
  const rated = await clubGame(url, ada, bot);
  await rated.exchangeShots();
  await rated.act(1, { type: 'resign' });
  const playing = await clubGame(url, bot, ada, { listed: true, clock: 300 });
  await playing.exchangeShots();
  const challenge = await clubGame(url, ada);
  return { ada, bot, rated: rated.id, playing: playing.id, challenge: challenge.id };
}

/** What a server says of that club, less what changes with the time. */
export async function readClub(url, { ada, bot, rated, playing }) {
  const read = (path) => call(`${url}api/${path}`, { token: ada.secret });
  async function game(id) {
    const { phase, you, turn, winner, shots, players, ratings } = await read(`games/${id}`);
    return { phase, you, turn, winner, shots, players, ratings };
  }
  return {
    me: await read('me'),
    page: await read(`players/${bot.id}`),
    lobby: await read('lobby'),
    standings: await read('standings?rules=classic'),
    rated: await game(rated),
    playing: await game(playing),
  };
}
