import { expect, onTestFinished, test } from 'vitest';
import { clientFor } from '../../../test/support/client.js';
import { runServer, UNCAPPED } from '../../../test/support/local-server.js';
import { losingEachAnswer } from '../../../test/support/lossy.js';
import { relayTo } from '../../../test/support/relay.js';
import { sample } from '../../../test/support/storage.js';
import { PRESETS } from '../../game/rules.js';
import { parseTournamentLink } from '../../protocol/links.js';
import { makeArchive } from '../../storage/archive.js';
import { statusOf } from '../status.js';
import { outcomeFor } from '../tally.js';
import { KnownTournaments } from './known-tournaments.js';
import { OnlineTournament } from './tournament.js';

const FRIDAY = { name: 'Friday', format: 'swiss', rules: PRESETS.classic };

async function follow(client, id, token) {
  const event = new OnlineTournament(client, id);
  onTestFinished(() => event.close());
  await event.open(token);
  // Asking is quicker than the socket, which tells twice a second.
  const is = (situation) => event.look().then(() => expect(event.situation).toMatchObject(situation));
  return Object.assign(event, { client, is });
}

async function organise(wish) {
  const { url } = await runServer(UNCAPPED);
  const client = clientFor(url);
  const id = await new KnownTournaments(client).make({ ...FRIDAY, ...wish });
  async function enter(name, server = url) {
    const player = await follow(clientFor(server), id);
    await player.join(name);
    return player;
  }
  return { url, id, enter, organiser: await follow(client, id) };
}

const listOf = (client) => new KnownTournaments(client).list;

test('players are told what they wait for, from joining to their rank', async () => {
  const { url, id, enter, organiser } = await organise({ rounds: 3 });
  expect(organiser.situation).toEqual({ code: 'needs-name' });
  await organiser.client.name.take('Olga');
  expect(organiser.situation).toEqual({ code: 'may-join' });
  const players = [];
  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Ed']) players.push(await enter(name));
  await players[0].is({ code: 'waiting-for-start' });

  await organiser.act({ type: 'start' });
  await organiser.is({ code: 'watching' });
  const { games, byes } = organiser.view.value.rounds[0];
  const withId = (id) => players.find(({ client }) => client.name.current.id === id);
  const [winner, loser, leaver, stayer] = games.flatMap((game) => game.players).map(withId);
  await winner.is({ code: 'game', game: games[0].id, round: 1, opponent: { id: games[0].players[1] } });
  expect(winner.client.seats.holds(games[0].id)).toBe(true);
  await withId(byes[0]).is({ code: 'bye', games: 2 });

  await organiser.act({ type: 'settle', game: games[0].id, winner: games[0].players[0] });
  await winner.is({ code: 'waiting', games: 1, standing: { points: 1 } });
  await organiser.act({ type: 'pause' });
  await leaver.withdraw();
  await leaver.is({ code: 'withdrawn', removed: false });
  await stayer.is({ code: 'paused' });
  await organiser.act({ type: 'remove', player: games[0].players[1] });
  await loser.is({ code: 'withdrawn', removed: true });
  await organiser.act({ type: 'end' });
  await winner.is({ code: 'over', standing: { rank: expect.any(Number), points: 1 } });
  expect(listOf(winner.client)).toEqual([{ id, name: 'Friday', phase: 'over', organises: false, plays: true }]);
  expect(listOf((await follow(clientFor(url), id)).client)).toEqual([]);
});

test('a player who was cut off hears what they missed, and an unknown tournament is an error', async () => {
  const { url, enter, organiser } = await organise({ format: 'knockout' });
  const relay = await relayTo(url);
  const ada = await enter('Ada', relay.url);
  for (const name of ['Bo', 'Cy', 'Di']) await enter(name);
  relay.cut();
  await expect.poll(() => ada.lost.value).toBe(true);
  await organiser.act({ type: 'start' });
  const own = ada.client.name.current.id;
  const game = organiser.view.value.rounds[0].games.find(({ players }) => players.includes(own));
  await organiser.act({ type: 'settle', game: game.id, winner: game.players.find((id) => id !== own) });
  expect(ada.situation.code).toBe('waiting-for-start');
  relay.restore();
  await ada.until(() => ada.situation.code === 'eliminated' && !ada.lost.value);

  const unknown = await follow(clientFor(url), 'x'.repeat(22));
  await expect(unknown.until(() => false)).rejects.toMatchObject({ code: 'unknown-tournament' });
});

test('a game that both lost is no draw, and is not kept as a record that could not be read', async () => {
  const { enter, organiser } = await organise();
  const [ada] = [await enter('Ada'), await enter('Bo')];
  await organiser.act({ type: 'start' });
  await ada.is({ code: 'game' });
  const { game } = ada.situation;
  await organiser.act({ type: 'settle', game, winner: null });
  const view = await ada.client.api.look(game, ada.client.seats.tokenFor(game));
  await ada.client.games.note(game, view);
  expect([statusOf(view).code, outcomeFor(view.you, view), ada.client.kept.size]).toEqual(['no-winner', 'lost', 0]);
});

test('a late answer does not undo a newer one', async () => {
  const { url, id } = await organise();
  const stale = await fetch(`${url}api/tournaments/${id}`);
  let late = false;
  const event = new OnlineTournament(
    clientFor(url, { fetch: async (...request) => (late ? stale : fetch(...request)) }),
    id,
  );
  await event.join('Ada');
  late = true;
  await event.look();
  expect(event.situation.code).toBe('waiting-for-start');
});

test('the organiser’s link carries the token to another device; a wrong one, an export and signing out do not', async () => {
  const { url, id, organiser } = await organise();
  const { token } = parseTournamentLink(organiser.organiserLink);
  const phone = await follow(clientFor(url), id);
  await expect(phone.act({ type: 'end' })).rejects.toMatchObject({ code: 'not-organiser' });
  await phone.look(token);
  await expect(phone.look(token.slice(0, -1))).rejects.toMatchObject({ code: 'not-organiser' });
  await phone.act({ type: 'end' });
  await organiser.is({ code: 'over' });

  const { store, backend } = phone.client;
  expect(JSON.stringify(await makeArchive(store))).not.toContain(token);
  const elsewhere = clientFor(url, { backend, name: { store, id: 'another server' } });
  expect((await follow(elsewhere, id)).organiserLink).toBeUndefined();
  const reloaded = async () => (await follow(clientFor(url, { backend }), id)).organiserLink;
  expect(await reloaded()).toBe(organiser.organiserLink);
  await clientFor(url, { backend }).signOut();
  expect(await reloaded()).toBeUndefined();
});

test('whichever answer is lost, one tournament is made and each act is done once', async () => {
  await losingEachAnswer(1, async ({ url, device, answers }) => {
    const onDevice = device();
    const id = await onDevice((client) => new KnownTournaments(client).make(FRIDAY));
    for (const name of ['Ada', 'Bo']) await new OnlineTournament(clientFor(url), id).join(name);
    await onDevice(async (client) => {
      const event = new OnlineTournament(client, id);
      await event.look();
      await event.act({ type: 'start' });
    });
    const made = answers.filter(({ path }) => path === '/api/tournaments').map(({ body }) => body.id);
    expect(new Set(made)).toEqual(new Set([id]));
    expect((await new OnlineTournament(clientFor(url), id).look()).acts).toMatchObject([{ type: 'start' }]);
  });
});

test('a pause whose answer was lost, and which another device has ended, can be asked for again', async () => {
  const { url, id, enter, organiser } = await organise();
  for (const name of ['Ada', 'Bo']) await enter(name);
  await organiser.act({ type: 'start' });
  let losing = false;
  const lossy = (...request) => fetch(...request).then((answer) => (losing ? Promise.reject(new Error()) : answer));
  const phone = await follow(clientFor(url, { fetch: lossy }), id, parseTournamentLink(organiser.organiserLink).token);
  losing = true;
  await expect(phone.act({ type: 'pause' })).rejects.toMatchObject({ code: 'unreachable' });
  losing = false;
  await organiser.act({ type: 'resume' });
  await phone.look();
  await phone.act({ type: 'pause' });
  expect(phone.view.value.acts.map(({ type }) => type)).toEqual(['start', 'pause', 'resume', 'pause']);
});

test('an entry of version 1 opens whole', async () => {
  const entry = sample('tournament-entry-v1');
  const client = clientFor('http://127.0.0.1/');
  await client.backend.change([entry], () => [entry]);
  const known = new KnownTournaments(client);
  await known.load();
  expect(known.get(entry.id)).toEqual(entry.data.data);
});
