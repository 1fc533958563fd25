import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { berthOf } from '../src/game/berths.js';
import { PRESETS } from '../src/game/rules.js';
import { applyChange } from '../src/protocol/changes.js';
import { call, FLEET } from './support/client.js';
import { runServer } from './support/local-server.js';

async function openGame(terms) {
  const { url } = await runServer();
  const api = (path, body, token) => call(new URL(`api/${path}`, url), { body, token });
  const players = [await api('players', { name: 'Ada' }), await api('players', { name: 'Bo' })];
  const { id } = await api('games', terms, players[0].secret);
  await api(`games/${id}/join`, {}, players[1].secret);
  let keys = 0;
  const act = (seat, action) => api(`games/${id}/actions`, { key: `k${keys++}`, ...action }, players[seat].secret);
  await act(0, { type: 'place', ships: FLEET });
  return { url, api, id, players, act, view: await act(1, { type: 'place', ships: FLEET }) };
}

/** A spectator's view, as its pushed changes build it. */
async function watch(url, id) {
  const socket = new WebSocket(new URL(`api/games/${id}/live`, url));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.send('{}');
  let { view } = JSON.parse((await once(socket, 'message'))[0]);
  socket.on('message', (data) => (view = applyChange(view, JSON.parse(data).change ?? {})));
  return () => view;
}

test('a blind salvo tells only totals, and its draw counts a half in the score, the ratings and the rematch', async () => {
  const { url, api, id, players, act, view: opening } = await openGame({ rules: 'blind-salvo', listed: true });
  const watched = await watch(url, id);
  const targets = FLEET.flatMap((ship) => berthOf(PRESETS.classic, ship).cells);
  const aims = [0, 1].map(() => [...targets, 'J1', 'J2', 'J3', 'J4']);
  let view = opening;
  while (view.phase === 'playing')
    view = await act(view.turn, { type: 'fire', cells: aims[view.turn].splice(0, view.volley) });
  expect(view).toMatchObject({ winner: null, ending: 'draw', score: [0.5, 0.5], unrated: null });
  expect(view.ratings.map(({ after }) => after)).toEqual([1500, 1500]);
  expect(view.reports[0]).toEqual({ by: view.first, cells: targets.slice(0, 5), hits: 5, sunk: ['Carrier'] });
  await expect.poll(() => watched().reports).toEqual(view.reports);
  expect(watched().shots).toEqual(view.shots.map(({ by, cell }) => ({ by, cell, outcome: 'unknown' })));

  const page = await api(`players/${players[0].id}?viewer=${players[1].id}`);
  expect(page).toMatchObject({ record: { wins: 0, draws: 1, losses: 0 }, games: [{ won: false, drawn: true }] });
  expect((await api('standings?rules=blind-salvo')).players).toMatchObject([{ games: 1 }, { games: 1 }]);
  await act(0, { type: 'rematch' });
  const { next } = await act(1, { type: 'rematch' });
  expect(await api(`games/${next}`)).toMatchObject({ round: 2, score: [0.5, 0.5] });
});

test('a spectator is told how many shots are left of a salvo that is answered shot by shot', async () => {
  const { url, id, act, view } = await openGame({ rules: { ...PRESETS.salvo, answers: 'between', volley: 2 } });
  const watched = await watch(url, id);
  expect(await act(view.turn, { type: 'fire', cells: ['A1'] })).toMatchObject({ turn: view.turn, volley: 1, left: 1 });
  await expect.poll(() => watched().left).toBe(1);
  const { left } = await act(view.turn, { type: 'resign' });
  await expect.poll(watched).toMatchObject({ phase: 'over' });
  expect(watched().left).toBe(left);
});

test('an unknown rule is refused by name, and a rule at its default is left out', async () => {
  const { api, view } = await openGame({ rules: { ...PRESETS.classic, diagonal: false } });
  expect(view.rules).toEqual(PRESETS.classic);
  const errorFor = async (change) => (await api('games', { rules: { ...PRESETS.classic, ...change } })).error;
  expect(await errorFor({ touch: false })).toMatchObject({ code: 'bad-rules', field: 'touch' });
  const fleet = [{ name: 'Raft', size: 1, gun: 2 }];
  expect(await errorFor({ fleet })).toMatchObject({ code: 'bad-rules', field: 'fleet.0.gun' });
});
