import { existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { home } from '../../../../test/support/product.js';
import { dataFolder } from '../../../storage/node/data-folder.js';
import { memberFolder, pruneMemberMemories } from './club-memories.js';

test('only the memories written last are kept, and one id on two servers is two players', () => {
  vi.stubEnv('XDG_DATA_HOME', home().folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const members = [memberFolder('one', '../../ada'), memberFolder('two', '../ada'), memberFolder('one', 'bo')];
  const folders = members.map((member) => join(dataFolder(), member));
  for (const [index, time] of [20, 10, 30].entries()) {
    const path = join(folders[index], 'classic.json');
    mkdirSync(folders[index], { recursive: true });
    writeFileSync(path, '{}');
    utimesSync(path, time, time);
  }
  pruneMemberMemories(2);
  expect(folders.map((folder) => existsSync(folder))).toEqual([true, false, true]);
});
