import { expect, onTestFinished, test } from 'vitest';
import { clientFor, openGame } from '../../../test/support/client.js';
import { relayTo } from '../../../test/support/relay.js';
import { serve } from '../../../test/support/server.js';
import { PRESETS } from '../../game/rules.js';
import { isOwn, Lobby } from './lobby.js';

async function enter() {
  const { url } = await serve(['--no-rate-limit']);
  const relay = await relayTo(url);
  const client = clientFor(relay.url);
  const lobby = new Lobby(client);
  onTestFinished(() => lobby.close());
  const post = async () => (await openGame(url, { until: 'waiting', listed: true })).id;
  const ids = () => lobby.view?.challenges.map(({ id }) => id).sort();
  return { url, relay, client, lobby, post, ids };
}

test('a cut lobby keeps what it heard and comes back with what it missed, and the loser of a race is told', async () => {
  const { url, relay, client, lobby, post, ids } = await enter();
  const tells = (lost, expected) => expect.poll(() => [lobby.lost.value, ids()]).toEqual([lost, expected.sort()]);
  await tells(false, []);
  const first = await post();
  await tells(false, [first]);
  relay.cut();
  await tells(true, [first]);
  const second = await post();
  relay.restore();
  await tells(false, [first, second]);

  const [taken, wanted] = lobby.view.challenges;
  await clientFor(url).seats.join(taken.id);
  await expect(lobby.accept(taken)).rejects.toMatchObject({ code: 'seat-taken' });
  relay.cut();
  await lobby.accept(wanted);
  expect([taken, wanted].map(({ id }) => client.seats.isJoining(id))).toEqual([false, true]);
});

test('a challenge of one’s own is known on a further page', async () => {
  const { client, lobby, post, ids } = await enter();
  const own = await client.start({ against: 'challenger', rules: PRESETS.salvo, clock: 60 });
  let posted = 0;
  for (; !(await client.api.lobby()).next; posted++) await post();
  await expect.poll(() => lobby.view?.next).toBeTruthy();
  expect(ids()).not.toContain(own);
  await lobby.showMore();
  expect([ids().length, lobby.view.next]).toEqual([posted + 1, null]);
  expect(lobby.view.challenges.filter((row) => isOwn(client, row))).toMatchObject([{ id: own, clock: 60 }]);
});
