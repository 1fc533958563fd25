import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { FLEET, call, openGame } from '../../../test/support/client.js';
import { relayTo } from '../../../test/support/relay.js';
import { site } from '../../../test/support/server.js';
import { LiveLine } from './live-line.js';

const AHOY = { type: 'chat', text: 'Ahoy' };

async function dial({ until, token } = {}) {
  const url = await site();
  const game = await openGame(url, { until });
  const relay = await relayTo(url);
  const states = [];
  const address = `${game.path(relay.url).replace('http', 'ws')}/live`;
  const line = new LiveLine(address, token ?? game.tokens[0], WebSocket, () => states.push(line.connection));
  onTestFinished(() => line.close());
  const becomes = (state) => expect.poll(() => states.at(-1)).toBe(state);
  await becomes(token ? 'closed' : 'open');
  return { game, relay, line, becomes };
}

test('a cut line comes back with what it missed, and sends what was held', async () => {
  const { game, relay, line, becomes } = await dial();
  relay.cut();
  await becomes('reconnecting');
  await game.act(1, { type: 'chat', text: 'Still there?' });
  const sent = line.send('mine', AHOY);
  expect(line.pending).toEqual([AHOY]);
  relay.restore();
  expect(await sent).toBeUndefined();
  expect(line.view.chat.map(({ text }) => text)).toEqual(['Still there?', 'Ahoy']);
  expect([line.connection, line.pending]).toEqual(['open', []]);
});

test('an action whose answer was lost is answered on return, and applied once', async () => {
  const { game, relay, line } = await dial();
  relay.loseAnswers();
  const sent = line.send('mine', AHOY);
  await expect.poll(async () => (await game.view(0)).chat).toHaveLength(1);
  expect(line.pending).toEqual([AHOY]);
  relay.cut();
  relay.restore();
  expect(await sent).toBeUndefined();
  expect((await game.view(0)).chat).toEqual([{ by: 0, text: 'Ahoy' }]);
  expect(line.view.chat).toHaveLength(1);
});

test('a fleet placed early goes out when the opponent joins', async () => {
  const { game, line } = await dial({ until: 'waiting' });
  const sent = line.send('mine', { type: 'place', ships: FLEET });
  await call(`${game.path()}/join`, { body: {} });
  expect(await sent).toBeUndefined();
  expect(line.view.fleet).toEqual(FLEET);
});

test('closing a cut line refuses what waits, and all that follows', async () => {
  const { relay, line, becomes } = await dial();
  relay.cut();
  await becomes('reconnecting');
  const sent = line.send('first', AHOY);
  line.close();
  expect([await sent, await line.send('second', AHOY)]).toMatchObject([
    { code: 'disconnected' },
    { code: 'disconnected' },
  ]);
});

test('a wrong token closes the line for good, with the reason', async () => {
  const { line } = await dial({ token: 'wrong' });
  expect(line.error.code).toBe('wrong-token');
});
