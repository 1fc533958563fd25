import { expect, test } from 'vitest';
import { call, openGame } from '../../test/support/client.js';
import { serve } from '../../test/support/server.js';
import { ServerApi } from './server-api.js';

test('a join whose answer was lost can be made again', async () => {
  const { url } = await serve();
  const game = await openGame(url, { until: 'waiting' });
  let calls = 0;
  async function losingFirstAnswer(...request) {
    const response = await fetch(...request);
    calls++;
    if (calls === 1) throw new TypeError('fetch failed');
    return response;
  }
  const api = new ServerApi(url, new Map(), () => crypto.randomUUID(), losingFirstAnswer);
  await expect(api.join(game.id)).rejects.toMatchObject({ code: 'unreachable' });
  await api.join(game.id);
  expect(await call(game.path(), api.tickets.get(game.id))).toMatchObject({ you: 1 });
});

test('a seat that an earlier name held is not taken for the present one’s', async () => {
  const refusing = async () => Response.json({ error: { code: 'wrong-token', message: '' } }, { status: 401 });
  const api = new ServerApi('http://127.0.0.1/', new Map([['game', { named: true }]]), () => 'key', refusing);
  api.secret = () => 'another-secret';
  expect([await api.findSeat('game'), api.tokenFor('game')]).toEqual([false, undefined]);
});

test('a wrong folder on a real server is named in the error', async () => {
  const missing = async () => Response.json({ error: { code: 'not-found', message: '' } }, { status: 404 });
  const api = new ServerApi('http://127.0.0.1/typo/', new Map(), () => 'key', missing);
  await expect(api.publicUrl()).rejects.toThrow('There is nothing at http://127.0.0.1/typo/healthz');
});
