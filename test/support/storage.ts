import { readFileSync } from 'node:fs';
import { makeRecord } from '../../src/game/record.js';
import { PRESETS } from '../../src/game/rules.js';
import { MemoryBackend } from '../../src/storage/memory-backend.js';
import { playOut } from './games.js';

export const sample = (name) => JSON.parse(readFileSync(`test/samples/${name}.json`, 'utf8'));

/** While it is `full`, a change that stores anything fails. Removals still work. */
export class FillingBackend extends MemoryBackend {
  full = false;

  change(keys, decide) {
    return super.change(keys, (found) => {
      const entries = decide(found);
      if (this.full && entries.some(({ data }) => data !== undefined)) throw new Error('full');
      return entries;
    });
  }
}

/** A game against the machine as it is stored: played to the end, or for so many actions. */
export function storedGame(id, { seed = 2, actions = Infinity, rules = PRESETS.classic, ...more } = {}) {
  const players = [{ kind: 'person' }, { kind: 'machine', level: 'random', seed: 's' }];
  const record = makeRecord(playOut(rules, seed, { actions }), players);
  return { id, played: 1000, you: 0, earlierWins: [0, 0], record, ...more };
}
