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
const SHIPS = [{ name: 'Destroyer', at: 'A1', direction: 'right' }];

/** Plays a game through every route of a server, and gives the status and the fields of each answer. */
export async function tour(server) {
  const answers = {};
  async function ask(name, path, body, token) {
    const response = await fetch(server + path, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    answers[name] = [`status ${response.status}`, ...fieldsOf(answer)];
    if (answer.error) answers[name].push(`code ${answer.error.code}`);
    return answer;
  }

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
