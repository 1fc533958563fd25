import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home } from '../../../test/support/product.js';
import { addRecord } from './write-record.js';

test('a record that a rival adds at the last moment is kept too', () => {
  const user = home();
  const path = join(user.folder, 'saved', 'game.json');
  addRecord(path, 'earlier');
  let raced = false;
  function toJSON() {
    if (!raced) addRecord(path, 'rival');
    raced = true;
    return 'ours';
  }
  addRecord(path, { toJSON });
  const names = readdirSync(join(user.folder, 'saved')).sort();
  expect(Object.fromEntries(names.map((name) => [name, user.json(`saved/${name}`)]))).toEqual({
    'game.1.json': 'earlier',
    'game.2.json': 'rival',
    'game.json': 'ours',
  });
});

test.runIf(process.platform === 'linux')(
  'a record is never written under its own name, where a kill could cut it short',
  async () => {
    const user = home();
    const events = [];
    const watcher = watch(user.folder, (event, name) => events.push(`${event} ${name}`));
    addRecord(user.path('game.json'), 'whole');
    user.write('done', '');
    await expect.poll(() => events).toContain('rename done');
    watcher.close();
    expect(events.filter((event) => event.endsWith('game.json'))).toEqual(['rename game.json']);
    expect(readdirSync(user.folder).sort()).toEqual(['done', 'game.json']);
  },
);
