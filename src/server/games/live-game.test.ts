import { describe, expect, onTestFinished, test } from 'vitest';
import { fleetOf, rulesWith } from '../../../test/support/games.js';
import { home } from '../../../test/support/product.js';
import { openStore } from '../store/open-store.js';
import { LiveGame } from './live-game.js';
import { ServiceClock } from './service-clock.js';

const OPENING = {
  type: 'open',
  rules: rulesWith([1]),
  first: 0,
  clock: null,
  grace: 60_000,
  strangers: false,
  salt: 's',
  tokens: ['a', 'b'],
  earlierWins: [0, 0],
  at: 0,
};

const act = (game, seat, action) =>
  game
    .submit(
      () => ({ type: 'act', seat, key: JSON.stringify(action), action }),
      () => 'stored',
    )
    .catch((failure) => failure.wire.code);
const fire = (game, seat, cell) => act(game, seat, { type: 'fire', cells: [cell] });
const viewIn = (game) => game.read((table) => table.view(0, 0));
const cellsIn = async (game) => (await viewIn(game)).shots.map(({ cell }) => cell);

/** Two ways into one game that is ready for seat 0's shot, each with its table in memory. */
async function openCopies(nodes) {
  const store = await openStore(home().path('games.db'));
  onTestFinished(() => store.close());
  await store.create('game', OPENING, 0);
  const copyOn = (node) => new LiveGame('game', store, new ServiceClock(store, node));
  const one = copyOn('one');
  const other = nodes === 1 ? one : copyOn('other');
  for (const seat of [0, 1]) await act(one, seat, { type: 'place', ships: fleetOf('Submarine E5') });
  await viewIn(other);
  return { one, other, restarted: () => copyOn('new') };
}

describe.each([
  ['on one node', 1],
  ['on two nodes with one store', 2],
])('%s', (_, nodes) => {
  test('of two shots for one turn, one is stored and heard of, and the other is refused', async () => {
    const { one, other, restarted } = await openCopies(nodes);
    const heard = [];
    await other.watch({ seat: null, send: ({ change }) => heard.push(...(change?.shots ?? [])) });
    expect(await Promise.all([fire(one, 0, 'A1'), fire(other, 0, 'B2')])).toEqual(['stored', 'not-your-turn']);
    for (const game of [one, other, restarted()]) expect(await cellsIn(game)).toEqual(['A1']);
    expect(heard.map(({ cell }) => cell)).toEqual(['A1']);
  });

  test('two actions that do not clash are both stored', async () => {
    const { one, other, restarted } = await openCopies(nodes);
    const racing = [fire(one, 0, 'A1'), act(other, 1, { type: 'chat', text: 'Ahoy' })];
    expect(await Promise.all(racing)).toEqual(['stored', 'stored']);
    expect(await viewIn(restarted())).toMatchObject({ shots: [{ cell: 'A1' }], chat: [{ text: 'Ahoy' }] });
  });

  test('when both players resign at once, the game has one winner', async () => {
    const { one, other } = await openCopies(nodes);
    const racing = [act(one, 0, { type: 'resign' }), act(other, 1, { type: 'resign' })];
    expect(await Promise.all(racing)).toEqual(['stored', 'game-over']);
    for (const game of [one, other]) expect((await viewIn(game)).winner).toBe(1);
  });
});

test('a node that is behind catches up before it refuses', async () => {
  const { one, other } = await openCopies(2);
  await fire(one, 0, 'A1');
  expect(await fire(other, 1, 'B2')).toBe('stored');
  expect(await cellsIn(one)).toEqual(['A1', 'B2']);
});
