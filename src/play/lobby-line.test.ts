import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { openGame } from '../../test/support/client.js';
import { relayTo } from '../../test/support/relay.js';
import { serve } from '../../test/support/server.js';
import { LobbyLine } from './lobby-line.js';

test('a cut line keeps what it heard, and comes back with what it missed', async () => {
  const { url } = await serve();
  const relay = await relayTo(url);
  const post = async () => (await openGame(url, { until: 'waiting', listed: true })).id;
  let told;
  const line = new LobbyLine(relay.url, WebSocket, () => {
    told = [line.connection, line.view?.challenges.map(({ id }) => id).sort()];
  });
  onTestFinished(() => line.close());
  const tells = (connection, ids) => expect.poll(() => told).toEqual([connection, ids.sort()]);
  await tells('open', []);
  const first = await post();
  await tells('open', [first]);
  relay.cut();
  await tells('reconnecting', [first]);
  const second = await post();
  relay.restore();
  await tells('open', [first, second]);
});
