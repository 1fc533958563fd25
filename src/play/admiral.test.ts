import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { fire, openTab, turnComes } from '../../test/support/local-games.js';
import { berthOf } from '../game/berths.js';
import { MEMORY } from '../storage/memories.js';
import { MemoryBackend } from '../storage/memory-backend.js';
import { thinking } from './thinking.js';

const SAMPLE = JSON.parse(readFileSync('test/samples/memory-v1.json', 'utf8'));
const {
  rules: RULES,
  fleets: [FLEET],
} = SAMPLE;
const KEY = { kind: MEMORY.kind, id: 'classic' };

/** It moves as the random level does, which is quicker where only its learning matters. */
const HASTY = { ...thinking, decide: (_, ...rest) => thinking.decide('random', ...rest) };

async function meet(memory = undefined, thinker = HASTY) {
  const backend = new MemoryBackend();
  await backend.change([], () => [{ ...KEY, data: memory }]);
  const tab = openTab(backend, thinker);
  const id = await tab.matches.beginAgainstMachine(RULES, 'admiral', FLEET);
  const match = await tab.matches.open(id);
  await turnComes(match.game.value);
  return { ...tab, id, match, game: match.game.value };
}

async function resign({ admiral }, game) {
  await game.act({ type: 'resign' });
  await admiral.catchUp();
}

test('a game teaches once, whatever the tabs, and a rematch begins with the lesson', async () => {
  const tab = await meet();
  const { game, admiral, backend, id } = tab;
  expect(game.snapshot.record).not.toHaveProperty('remembered');
  await game.act({ type: 'resign' });
  const finished = game.snapshot.record;
  expect(admiral.studying).toBe(true);
  const rematch = { type: 'rematch' };
  await Promise.all([openTab(backend).admiral.study(id, finished), game.act(rematch), game.act(rematch)]);
  expect([game.view.round, admiral.studying]).toEqual([2, false]);
  expect(game.snapshot.record.remembered).toMatchObject({ games: 1, fleets: [FLEET] });

  await game.act({ type: 'place', ships: FLEET });
  await resign(tab, game);
  expect(game.snapshot.record).not.toHaveProperty('remembered');
  expect(await backend.read(KEY)).toMatchObject({ games: 2, taught: [id, game.id] });
});

test('a lesson that failed once is learnt at the next try', async () => {
  const remember = vi.fn(thinking.remember).mockRejectedValueOnce(new Error('out of memory'));
  const { game, admiral } = await meet(undefined, { ...HASTY, remember });
  await game.act({ type: 'resign' });
  await admiral.catchUp();
  expect(remember).toHaveBeenCalledTimes(2);
  expect(await admiral.recall(RULES)).toMatchObject({ games: 1 });
});

test('a lesson that a closed tab left unlearnt is learnt at the next load', async () => {
  const { game, store, backend } = await meet(undefined, { ...HASTY, remember: () => new Promise(() => {}) });
  await game.act({ type: 'resign' });
  await store.settled();
  expect((await openTab(backend).admiral.recallForGame(RULES)).games).toBe(1);
});

test('a lesson is added to what another process wrote while it was worked out', async () => {
  let rivalWrite = () => tab.backend.change([], () => [{ ...KEY, data: SAMPLE }]);
  async function remember(...given) {
    await rivalWrite();
    rivalWrite = () => {};
    return thinking.remember(...given);
  }
  const tab = await meet(undefined, { ...HASTY, remember });
  await resign(tab, tab.game);
  expect((await tab.backend.read(KEY)).games).toBe(SAMPLE.games + 1);
});

test('Forget spares the game in play, which then teaches an empty memory, and opening it again teaches nothing', async () => {
  const tab = await meet(SAMPLE, thinking);
  await tab.admiral.forget(RULES);
  expect(await tab.backend.read(KEY)).toBeUndefined();
  tab.match.close();
  const game = (await tab.matches.open(tab.id)).game.value;
  await fire(game, 'A1');
  expect(game.snapshot.record.remembered.games).toBe(4);
  expect(FLEET.flatMap((ship) => berthOf(RULES, ship).cells)).toContain(game.view.shots[1].cell);
  await resign(tab, game);
  expect(tab.admiral.memoryOf(RULES).games).toBe(1);

  await tab.admiral.forget(RULES);
  await tab.matches.open(tab.id);
  expect(await tab.admiral.recallForGame(RULES)).toBeUndefined();
});

test('a damaged memory is set aside, and the admiral starts afresh', async () => {
  const { backend, store, game } = await meet({ ...SAMPLE, fleets: 'none' });
  expect(store.unreadable.value).toMatchObject({ ...KEY, code: 'damaged' });
  expect(await backend.readAll('damaged')).toMatchObject([{ data: { fleets: 'none' } }]);
  expect(game.snapshot.record).not.toHaveProperty('remembered');
});

test('a memory from a newer version is neither taught nor forgotten', async () => {
  const newer = { ...SAMPLE, version: 2 };
  const tab = await meet(newer);
  await resign(tab, tab.game);
  expect((await tab.admiral.forget(RULES)).ok).toBe(false);
  expect([tab.store.unreadable.value.code, tab.admiral.memoryOf(RULES)]).toEqual(['newer', undefined]);
  expect(await tab.backend.read(KEY)).toEqual(newer);
});

test.each([
  ['damaged', { games: 'many' }],
  ['newer', { ...SAMPLE, version: 2 }],
])('a %s memory in a saved game is not used, and stays in it', async (trouble, remembered) => {
  const { games, matches, match, id } = await meet();
  match.close();
  await games.save({ ...games.get(id), record: { ...games.get(id).record, remembered } });
  const game = (await matches.open(id)).game.value;
  await fire(game, 'A1');
  expect(game.memoryTrouble).toBe(trouble);
  expect(games.get(id).record).toMatchObject({ remembered, shots: { length: 2 } });
});
