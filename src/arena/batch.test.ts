import { expect, test } from 'vitest';
import { PRESETS } from '../game/rules.js';
import { runBatch } from './batch.js';
import { STYLE_NAMES } from './style-names.js';

async function meanShots(level, style, games) {
  const rules = { ...PRESETS.classic, reveal: 'sunk' };
  const played = await runBatch({ rules, seed: '1', style, first: 1, games, entrants: [{ level, name: level }] });
  return played.reduce((sum, { scorecards }) => sum + scorecards[0].shots, 0) / games;
}

test('expert learns an edge habit within the game', async () => {
  expect((await meanShots('density', 'edge', 60)) - (await meanShots('expert', 'edge', 60))).toBeGreaterThan(18);
});

test.each(STYLE_NAMES)('expert sinks %s fleets', async (style) => {
  expect(await meanShots('expert', style, 15)).toBeLessThan(56);
});
