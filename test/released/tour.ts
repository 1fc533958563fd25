import { once } from 'node:events';
import { WebSocket } from 'ws';
import { fieldsOf } from './surface.js';

const RULES = {
  width: 5,
  height: 5,
  fleet: [{ name: 'Destroyer', size: 2 }],
  touching: true,
  turns: 'again-on-hit',
  reveal: 'hit',
};
const FLEET = ['Carrier', 'Battleship', 'Cruiser', 'Submarine', 'Destroyer'].map((name, row) => {
  return { name, at: `A${row + 1}`, direction: 'right' };
});
const SHIPS = [{ name: 'Destroyer', at: 'A1', direction: 'right' }];

/** Asks a server, and notes under a name the status and the fields of each answer. */
function asker(server, answers) {
  return async (name, path, body, token, method = body ? 'POST' : 'GET') => {
    const response = await fetch(server + path, {
      method,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    answers[name] = [`status ${response.status}`, ...fieldsOf(answer)];
    if (answer.error) answers[name].push(`code ${answer.error.code}`);
    return answer;
  };
}

/** Goes through every route of a server, and gives the status and the fields of each answer. */
export async function tour(server) {
  return { ...(await tourGame(server)), ...(await tourClub(server)) };
}

async function tourGame(server) {
  const answers = {};
  const ask = asker(server, answers);
  await ask('health', 'healthz');
  await ask('queue', 'api/queue', { rules: 'classic' });
  await ask('malformed', 'api/games', { rules: 7 });
  await ask('unknown game', `api/games/${'a'.repeat(22)}`);
  const host = await ask('create', 'api/games', { rules: RULES, clock: 600 });
  const game = `api/games/${host.id}`;
  const { first } = await ask('waiting', game, undefined, host.token);
  const guest = await ask('join', `${game}/join`, { key: 'a-secret-key-of-the-guest' });
  await ask('seat taken', `${game}/join`, {});
  await ask('wrong token', game, undefined, 'wrong');

  const tokens = [host.token, guest.token];
  const act = (name, seat, action) => ask(name, `${game}/actions`, { key: name, ...action }, tokens[seat]);
  await act('placing', 0, { type: 'place', ships: SHIPS });
  await act('playing', 1, { type: 'place', ships: SHIPS });
  await act('chat', 0, { type: 'chat', text: 'Ahoy' });
  await act('phrase', 1, { type: 'chat', phrase: 'hello' });
  await act('claim', 0, { type: 'claim' });
  await act('fire', first, { type: 'fire', cells: ['A1'] });
  await act('already shot', first, { type: 'fire', cells: ['A1'] });
  await ask('spectator', game);

  const socket = new WebSocket(`${server.replace('http', 'ws')}${game}/live`);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  async function say(message, type) {
    socket.send(JSON.stringify(message));
    while (!heard.some((one) => one.type === type)) await once(socket, 'message');
  }
  await once(socket, 'open');
  await say({ token: host.token }, 'view');
  await say({ key: 'early', type: 'rematch' }, 'error');
  await say({ key: 'resign', type: 'resign' }, 'done');
  for (const type of ['view', 'error', 'change', 'done'])
    answers[`socket ${type}`] = fieldsOf(heard.find((one) => one.type === type));

  await act('over', 0, { type: 'rematch' });
  await act('rematch', 1, { type: 'rematch' });
  socket.terminate();
  return answers;
}

async function tourClub(server) {
  const answers = {};
  const ask = asker(server, answers);
  const ada = await ask('take a name', 'api/players', { name: 'Ada' });
  const bot = await ask('take a bot’s name', 'api/players', { name: 'Sonar', bot: true });
  await ask('name taken', 'api/players', { name: 'ADA' });
  await ask('bad name', 'api/players', { name: 'A' });
  await ask('find', 'api/players?find=sonar');
  await ask('unknown player', 'api/players?find=nobody');
  await ask('wrong secret', 'api/me');

  const { id } = await ask('challenge', 'api/games', { rules: 'classic', listed: true }, ada.secret);
  const game = `api/games/${id}`;
  await ask('lobby with a challenge', 'api/lobby');
  await ask('own game', `${game}/join`, {}, ada.secret);
  await ask('accept', `${game}/join`, {}, bot.secret);
  await ask('lobby with a game', 'api/lobby');
  const socket = new WebSocket(`${server.replace('http', 'ws')}api/lobby/live`);
  answers['socket lobby'] = fieldsOf(JSON.parse((await once(socket, 'message'))[0]));
  socket.terminate();

  const act = (name, seat, action) => ask(name, `${game}/actions`, { key: name, ...action }, [ada, bot][seat].secret);
  await act('named placing', 0, { type: 'place', ships: FLEET });
  const { turn } = await act('named playing', 1, { type: 'place', ships: FLEET });
  await act('phrases only', 0, { type: 'chat', text: 'Ahoy' });
  await ask('me in a game', 'api/me', undefined, ada.secret);
  for (const seat of [turn, 1 - turn]) await act('named fire', seat, { type: 'fire', cells: ['J10'] });
  await act('rated', 1, { type: 'resign' });
  await ask('me with a rating', 'api/me', undefined, ada.secret);
  await ask('player', `api/players/${ada.id}`);
  await ask('standings', 'api/standings?rules=classic');

  await ask('rename', 'api/me', { name: 'Adelaide' }, ada.secret, 'PATCH');
  const { secret } = await ask('replace the secret', 'api/me/secret', {}, ada.secret);
  await ask('remove', 'api/me', undefined, secret, 'DELETE');
  return answers;
}
