import { expect, test } from 'vitest';
import { pairingAt } from './members.js';

test('only a spectator sees an unnamed player by the number of their seat', () => {
  const table = { players: [null, { id: 'p', name: 'Ada' }] };
  expect(pairingAt({ table, view: { you: 1 } })).toBe('Ada against an unnamed player');
  expect(pairingAt({ table, view: { you: null } })).toBe('Player 1 against Ada');
});
