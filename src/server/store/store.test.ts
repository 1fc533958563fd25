import { sql } from 'kysely';
import { describe, expect, onTestFinished } from 'vitest';
import { DATABASES } from '../../../test/support/postgres.js';
import { isPostgres, openStore } from './open-store.js';
import { openPostgres } from './postgres.js';
import { openSqlite } from './sqlite.js';

const event = (node) => ({ type: 'arrive', seat: 0, node, at: 1 });

async function open(database) {
  const store = await openStore(database);
  onTestFinished(() => store.close());
  return store;
}

describe.each(DATABASES)('%s', (_, test, newDatabase) => {
  test('events come back in order, whatever text they hold', async () => {
    const store = await open(await newDatabase());
    const events = ['a', "'); drop table events; --", '\0 海 🚢'].map(event);
    await store.create('game', events[0], 5);
    await Promise.all([store.append('game', 2, events[2]), store.append('game', 1, events[1])]);
    expect([await store.read('game', 0), await store.read('game', 2), await store.read('other', 0)]).toEqual([
      events,
      [events[2]],
      [],
    ]);
  });

  test('of the writers that race for a number exactly one wins, and the rest of its group is stored', async () => {
    const database = await newDatabase();
    const stores = [await open(database), await open(database)];
    const racers = [0, 1, 2, 3].map((racer) => stores[racer % 2].append('game', 0, event(`racer ${racer}`)));
    const bystander = stores[1].append('quiet', 0, event('x'));
    const won = await Promise.all(racers);
    expect([won.filter(Boolean).length, await bystander]).toEqual([1, true]);
    expect(await stores[0].read('game', 0)).toEqual([event(`racer ${won.indexOf(true)}`)]);
  });

  test('a commit is reported with its time and the number of events that it stored', async () => {
    const store = await open(await newDatabase());
    const commits = [];
    store.onCommit = (seconds, events) => commits.push([seconds > 0 && seconds < 30, events]);
    await Promise.all([0, 1, 1].map((number) => store.append('game', number, event('x'))));
    expect(commits).toEqual([[true, 2]]);
  });

  test('games fall due, are postponed and are removed', async () => {
    const store = await open(await newDatabase());
    for (const id of ['a', 'b']) await store.create(id, event(id), 10);
    await store.postpone('b', 30);
    expect([await store.due(9), await store.due(20)]).toEqual([[], ['a']]);
    await store.remove('a');
    expect([await store.due(40), await store.read('a', 0)]).toEqual([['b'], []]);
  });

  test('a preset has one waiter', async () => {
    const store = await open(await newDatabase());
    expect([
      await store.startWaiting('classic', 'a'),
      await store.startWaiting('classic', 'b'),
      await store.waiter('classic'),
    ]).toEqual([true, false, 'a']);
    await store.stopWaiting('a');
    expect(await store.waiter('classic')).toBeUndefined();
  });

  test('only long silences count as downtime, and silent nodes drop off the roll', async () => {
    const store = await open(await newDatabase());
    const downtimes = [];
    for (const second of [0, 1, 61, 60, 62]) downtimes.push(await store.beat(1.8e12 + second * 1000, 3000));
    expect(downtimes).toEqual([0, 0, 60_000, 60_000, 60_000]);
    await store.rollCall('old', 0, 5000);
    expect([(await store.rollCall('new', 4000, 5000)).sort(), await store.rollCall('new', 6000, 5000)]).toEqual([
      ['new', 'old'],
      ['new'],
    ]);
  });

  test('a database from a newer version is refused', async () => {
    const database = await newDatabase();
    await open(database);
    const raw = isPostgres(database) ? openPostgres(database) : openSqlite(database);
    await sql`insert into schema_version values (99)`.execute(raw);
    await raw.destroy();
    await expect(openStore(database)).rejects.toThrow('from a newer Battleship');
  });
});
