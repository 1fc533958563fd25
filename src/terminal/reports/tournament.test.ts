import { expect, test } from 'vitest';
import { PRESETS } from '../../game/rules.js';
import { ownResult, tournamentReport } from './tournament.js';

const EVIL = 'Eve\x1b[2J\n\u202e';
const player = (id, name, rank, points) => ({ id, name, rank, points, tieBreaks: [rank / 2] });
const VIEW = {
  name: EVIL,
  format: 'swiss',
  rules: PRESETS.classic,
  clock: 45,
  phase: 'playing',
  roundsPlanned: 2,
  tieBreaks: ['buchholz'],
  rounds: [
    { games: [{ id: 'g1', players: ['a', 'e'], over: true, winner: null, decided: 'time' }], byes: ['b'] },
    { games: [{ id: 'g2', players: ['e', 'b'], over: false, winner: null }], byes: ['a'] },
  ],
  standings: [player('b', 'Bo', 1, 1), player('a', 'Ada', 2, 1), player('e', EVIL, 3, 0)],
  acts: [{ type: 'remove', player: 'e', round: 2, at: 0 }],
};

test('a report has results, links to games in play, acts and named tie-breaks, and no name drives the terminal', () => {
  const lines = tournamentReport(VIEW, (id) => `link/${id}`);
  expect(lines.join('')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  const text = lines.join('\n');
  expect(text).toMatch(/Ada +0–0 +Eve.* on time\n +Bo +bye/);
  expect(text.match(/link\/.*/g)).toEqual(['link/g2']);
  expect(text).toMatch(/Removed Eve[^]*1 +Bo +1 +0\.5\n[^]*Buchholz/);
});

test('a game that both lost is a loss, and one in play has no result', () => {
  expect(ownResult(VIEW, 'g1', 'e')).toBe('Round 1: lost (on time), against Ada');
  expect(ownResult(VIEW, 'g2', 'e')).toBeUndefined();
});
