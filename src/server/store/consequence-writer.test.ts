import { describe, expect, onTestFinished, vi } from 'vitest';
import { DATABASES, newPostgres, postgresTest } from '../../../test/support/postgres.js';
import { rateGames } from '../club/ratings.js';
import { DAY } from '../limits.js';
import { openStore } from './open-store.js';

const EVENT = { type: 'timeout', seat: 1, at: 1 };

async function open(database, ids = '') {
  const store = await openStore(database);
  onTestFinished(() => store.close());
  store.onEndings(rateGames);
  for (const id of ids) await store.players.add({ id, name: `Player ${id}` }, `player.${id}`);
  return store;
}

/** `players` is two letters, of which the first wins unless it is said otherwise. */
function end(store, game, players, winner = 0) {
  const ending = { players: [...players], winner, ratedAs: 'classic' };
  return store.appendWith(game, 0, EVENT, { listing: null, due: 5, ending });
}

const leaders = async (store) => (await store.ratings.standings('classic')).players;

describe.each(DATABASES)('%s', (_, test, newDatabase) => {
  test('endings share a commit with moves, and each is rated after the one before', async () => {
    const store = await open(await newDatabase(), 'ab');
    const commits = [];
    store.onCommit = (_, events) => commits.push(events);
    const [first, second, late] = await Promise.all([
      end(store, 'z', 'ab'),
      end(store, 'y', 'ab', null),
      end(store, 'y', 'ab'),
      store.append('other', 0, EVENT),
    ]);
    expect([commits, late]).toEqual([[3], undefined]);
    expect(second.ratings[0].before).toBe(first.ratings[0].after);
    expect(await store.read('y', 0)).toEqual([second]);
    expect((await store.ratings.resultsOf('a', 0)).items.map(({ id }) => id)).toEqual(['y', 'z']);
    expect(await store.ratings.headToHead('b', 'a')).toEqual({ wins: 0, draws: 1, losses: 1 });
  });

  test('a subscriber opens games and is told after the commit, and its failure costs only that ending', async () => {
    const store = await open(await newDatabase(), 'ab');
    const told = [];
    store.onEndings(async (endings, commit) => {
      for (const { game } of endings) {
        commit.open({ id: `after ${game}`, opening: EVENT, due: 7 });
        commit.afterCommit(() => told.push(game));
        if (game === 'bad') throw new Error('refused');
      }
    });
    const writes = [end(store, 'good', 'ab'), end(store, 'bad', 'ab'), store.append('other', 0, EVENT)];
    expect((await Promise.allSettled(writes)).map(({ status }) => status)).toEqual([
      'fulfilled',
      'rejected',
      'fulfilled',
    ]);
    const stored = await Promise.all(
      ['good', 'after good', 'other', 'bad', 'after bad'].map((id) => store.read(id, 0)),
    );
    expect(stored.map(({ length }) => length)).toEqual([1, 1, 1, 0, 0]);
    expect([told, await store.due(7)]).toEqual([['good'], ['after good']]);
    expect(await leaders(store)).toMatchObject([{ games: 1 }, { games: 1 }]);
  });

  test('the established come first, until they have long been away', async () => {
    const store = await open(await newDatabase(), 'abcdn');
    await Promise.all([...'bcdbcdbcdb'].map((other, game) => end(store, `${game}`, `a${other}`, game < 3 ? 0 : 1)));
    await end(store, 'lucky', 'nb');
    const [first, second] = await leaders(store);
    expect([first, second]).toMatchObject([
      { id: 'a', provisional: false },
      { id: 'n', provisional: true },
    ]);
    expect(second.rating).toBeGreaterThan(first.rating);
    vi.setSystemTime(Date.now() + 365 * DAY);
    onTestFinished(() => void vi.useRealTimers());
    expect(await store.ratings.allOf('a')).toMatchObject([{ provisional: true }]);
    expect((await leaders(store))[0].id).toBe('n');
  });
});

postgresTest('two nodes that rate the same players in opposite orders neither deadlock nor lose a game', async () => {
  const { url } = await newPostgres();
  const nodes = [await open(url, 'abcdef'), await open(url)];
  const groups = [];
  for (const node of nodes) node.onCommit = (_, events) => groups.push(events);
  const pairings = [
    ['ab', 'cd', 'ef'],
    ['fe', 'dc', 'ba'],
  ];
  for (let round = 0; round < 10; round++) {
    await Promise.all(nodes.flatMap((node, at) => pairings[at].map((pair) => end(node, pair + round, pair))));
  }
  // A group that had met a deadlock would have been stored in parts.
  expect(groups).toEqual(Array(20).fill(3));
  expect(await leaders(nodes[0])).toMatchObject(Array(6).fill({ games: 20, wins: 10 }));
});
