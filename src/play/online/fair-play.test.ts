import { expect, onTestFinished, test } from 'vitest';
import { clientFor, FLEET, openGame, sit } from '../../../test/support/client.js';
import { enrol } from '../../../test/support/club.js';
import { fleetOf } from '../../../test/support/games.js';
import { site } from '../../../test/support/server.js';
import { PRESETS } from '../../game/rules.js';
import { wordTerms } from '../../words/online.js';
import { t } from '../../words/terminal.js';
import { OnlineGame } from './online-game.js';

const rules = PRESETS.classic;

async function open(client, id) {
  const game = new OnlineGame(client, id);
  onTestFinished(() => game.close());
  await game.open();
  return game;
}

test('a search that is made again plays the fleet on screen', async () => {
  const client = clientFor(await site());
  const fleet = fleetOf('Carrier B2', 'Battleship B4', 'Cruiser B6', 'Submarine B8', 'Destroyer B10');
  await client.start({ against: 'stranger', rules, fleet: FLEET });
  const game = await open(client, await client.start({ against: 'stranger', rules, fleet }));
  expect(game.stage.value.seat.view.fleet).toEqual(fleet);
  game.giveUp();
  await game.close();
  expect((await client.api.look(game.id)).withdrawn).toBe(true);
});

test('a second challenge withdraws the first, and whoever is at its link is told', async () => {
  const client = clientFor(await site());
  const first = await open(client, await client.start({ against: 'challenger', rules }));
  const id = await client.start({ against: 'challenger', rules, clock: 30 });
  expect((await client.api.lobby()).challenges).toMatchObject([{ id }]);
  expect(client.games.begun()).toMatchObject([{ id }]);
  for (const game of [first, await open(clientFor(await site()), first.id)])
    await expect.poll(() => game.stage.value).toMatchObject({ code: 'failed', error: { code: 'withdrawn' } });
  await client.withdraw(id);
});

test('a result that came while the player was away is given once, and one that they saw is not', async () => {
  const client = clientFor(await site());
  const [missed, seen] = [await openGame(await site()), await openGame(await site())];
  for (const { id, tokens } of [missed, seen]) await client.tickets.set(id, { token: tokens[0] });
  await client.games.refresh(true, () => false);
  for (const game of [missed, seen]) await game.act(1, { type: 'resign' });
  await client.games.refresh(true, () => false);
  await (await open(client, seen.id)).close();
  expect(client.games.takeMissed()).toMatchObject([{ id: missed.id, missed: 'won' }]);
  await client.games.refresh(true, () => false);
  expect([client.games.takeMissed(), client.games.lastPreset]).toEqual([[], 'classic']);
});

test('a program without a name is marked, and a search for people passes it over', async () => {
  const url = await site();
  const [program, choosy, anyone] = [clientFor(url, { program: true }), clientFor(url), clientFor(url)];
  const waiting = await sit(url, await program.seats.queue('salvo'), undefined, program);
  const passed = await choosy.start({ against: 'stranger', rules: PRESETS.salvo, peopleOnly: true });
  expect(passed).not.toBe(waiting.id);
  await choosy.withdraw(passed);
  const { table } = await sit(url, await anyone.seats.queue('salvo'), undefined, anyone);
  expect(wordTerms(t, table, 1)).toBe('Opponent (bot) · Not rated: both players need a name.');
});

test('a challenge tells its host’s rating, and whether it would count for whoever looks', async () => {
  const url = await site();
  const [host, named, nameless] = [clientFor(url), clientFor(url), clientFor(url)];
  await host.name.keep(await enrol(url, 'Grace'));
  await named.name.keep(await enrol(url, 'Hedy'));
  const id = await host.start({ against: 'challenger', rules });
  const view = await host.api.look(id);
  await host.withdraw(id);
  expect([named, nameless].map((client) => wordTerms(t, client.offered(view), 1, 'Grace'))).toEqual([
    'Grace · Rating 1500 (provisional) · This game is rated.',
    'Grace · Rating 1500 (provisional) · Not rated: both players need a name.',
  ]);
});
