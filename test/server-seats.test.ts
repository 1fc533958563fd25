import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { FLEET } from './support/client.js';
import { runServer } from './support/local-server.js';

async function openServer() {
  const { url } = await runServer();
  async function call(path, body, bearer, method = body ? 'POST' : 'GET') {
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(bearer && { authorization: `Bearer ${bearer}` }),
    };
    return (await fetch(new URL(`api/${path}`, url), { method, headers, body: JSON.stringify(body) })).json();
  }
  return {
    call,
    act: (id, bearer, action) => call(`games/${id}/actions`, { key: randomUUID(), ...action }, bearer),
    name: async (name) => (await call('players', { name })).secret,
    challenges: async () => (await call('lobby')).challenges,
    async connect(id, token) {
      const socket = new WebSocket(new URL(`api/games/${id}/live`, url));
      onTestFinished(() => socket.terminate());
      await once(socket, 'open');
      socket.send(JSON.stringify({ token }));
      await once(socket, 'message');
      return socket;
    },
  };
}

test('a queue key gives the same seat until that seat has placed', async () => {
  const { call, act } = await openServer();
  const queue = (key) => call('queue', { rules: 'classic', key });
  const [first, second] = [await queue('a'), await queue('b')];
  expect([await queue('a'), await queue('b'), second.id]).toEqual([first, second, first.id]);
  await act(first.id, first.token, { type: 'place', ships: FLEET });
  expect((await queue('a')).id).not.toBe(first.id);
  expect(await queue('b')).toEqual(second);
});

test('a search for people passes over a program, which is marked without a name', async () => {
  const { call } = await openServer();
  const bot = await call('queue', { bot: true });
  const choosy = await call('queue', { peopleOnly: true });
  expect(choosy.id).not.toBe(bot.id);
  expect([(await call('queue', {})).id, (await call('queue', {})).id]).toEqual([choosy.id, bot.id]);
  expect((await call(`games/${bot.id}`)).bots).toEqual([true, false]);
});

test('a challenge sent again is the same one, and a player’s next one takes its place', async () => {
  const { call, name, challenges } = await openServer();
  const ada = await name('Ada');
  const body = { listed: true, key: randomUUID() };
  const first = await call('games', body, ada);
  expect(await call('games', body, ada)).toEqual(first);
  expect((await call('games', { ...body, rules: 'salvo' }, ada)).error.code).toBe('key-reused');
  const { id } = await call('games', { listed: true, bot: true }, ada);
  expect(await challenges()).toMatchObject([{ id, bot: true }]);
  expect((await call(`games/${first.id}/join`, {})).error.code).toBe('opponent-left');
});

test('a challenge is withdrawn by an action or a close code, and a socket does not bring it back', async () => {
  const { call, act, name, connect, challenges } = await openServer();
  const ada = await name('Ada');
  const first = await call('games', { listed: true }, ada);
  expect(await act(first.id, ada, { type: 'withdraw' })).toMatchObject({ withdrawn: true });
  await connect(first.id, ada);
  expect(await challenges()).toEqual([]);
  const second = await call('games', { listed: true }, ada);
  (await connect(second.id, ada)).close(4001);
  await expect.poll(async () => (await call('me', undefined, ada)).games).toEqual([]);
});

test('a replaced secret closes its sockets and ends its tokens, and the new one holds the seat and the rematch', async () => {
  const { call, act, name, connect } = await openServer();
  const old = await name('Ada');
  const { id, token } = await call('games', { rules: 'classic' }, old);
  const guest = (await call(`games/${id}/join`, {})).token;
  for (const bearer of [token, guest]) await act(id, bearer, { type: 'place', ships: FLEET });
  const closings = [once(await connect(id, token), 'close'), once(await connect(id, old), 'close')];
  const { secret } = await call('me/secret', {}, old);
  expect((await act(id, token, { type: 'resign' })).error.code).toBe('wrong-token');
  expect((await Promise.all(closings)).map(([code]) => code)).toEqual([4000, 4000]);
  await connect(id, secret);
  await act(id, secret, { type: 'resign' });
  await act(id, secret, { type: 'rematch' });
  const { next } = await act(id, guest, { type: 'rematch' });
  const views = await Promise.all([token, secret, guest].map((bearer) => call(`games/${next}`, undefined, bearer)));
  expect(views).toMatchObject([{ error: { code: 'wrong-token' } }, { you: 0 }, { you: 1 }]);
});

test('a removed player’s token holds no seat, and their game does not count', async () => {
  const { call, act, name } = await openServer();
  const ada = await name('Ada');
  const { id, token } = await call('games', { listed: true }, ada);
  await call(`games/${id}/join`, {}, await name('Bo'));
  const newcomer = { rating: 1500, provisional: true };
  expect(await call(`games/${id}`)).toMatchObject({ unrated: null, strengths: [newcomer, newcomer] });
  await call('me', undefined, ada, 'DELETE');
  expect((await act(id, token, { type: 'resign' })).error.code).toBe('wrong-token');
  expect((await call(`games/${id}`)).unrated).toBe('unnamed');
});
