import { expect, test } from 'vitest';
import { widthOf } from '../render/layout.js';
import { standingsTable } from './club.js';

test('the widest name leaves the standings within 80 columns', () => {
  const player = { id: 'p', name: '海'.repeat(24), bot: true, rank: 1, rating: 1500, games: 9, wins: 9 };
  expect(widthOf(standingsTable([{ ...player, provisional: true }]))).toBeLessThanOrEqual(80);
});
