import { expect, test } from 'vitest';
import { PRESETS } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { readAnswers } from './read-answers.js';

const RULES = { ...PRESETS['blind-salvo'], fleet: PRESETS.boxed.fleet };
const read = (line, letterRows = false) => readAnswers(line, new TargetingGrid(RULES), ['J8', 'J9'], letterRows);
const spell = ({ value }) => value.map((report) => Object.values(report).flat().join(' ')).join('; ');

test.each([
  ['A1 C3 E5: 2 hits, sunk Destroyer', 'A1 C3 E5 2 Destroyer'],
  ['a1, c3 1 hit, b2 b4: no hits; D4 miss', 'A1 C3 1; B2 B4 0; D4 0'],
  ['A1 C3: 2, B2 B4: 0', 'A1 C3 2; B2 B4 0'],
  ['A1 A2: 2 hits, sank patrol boat and sub, b7 hit', 'A1 A2 2 Patrol Boat Submarine; B7 1'],
  ['A1 A2: 2 hits (Submarine, Carrier), sunk Submarine', 'A1 A2 2 Carrier Submarine Submarine'],
  ['A1 A2: 2 hits on the Carrier', 'A1 A2 2 Carrier Carrier'],
  ['A1 sunk Destroyer', 'A1 1 Destroyer'],
  ['1 hit', 'J8 J9 1'],
  ['2', 'J8 J9 2'],
])('%s is %s', (line, reports) => {
  expect(spell(read(line))).toBe(reports);
});

test('lettered rows change what is typed, and not what is implied', () => {
  expect(spell(read('no hits; A2 B5: 1 hit', true))).toBe('J8 J9 0; B1 E2 1');
});

test.each([
  ['A1 A2', 'not-a-report'],
  ['A1 A2: 3 hits', 'not-a-report'],
  ['A1 A2 hit', 'not-a-report'],
  ['A1 A2: no hits, sunk Carrier', 'not-a-report'],
  ['A1 A2: 1 hit, sunk', 'needs-name'],
  ['A1 A2: 1 hit, sunk Canoe', 'no-such-ship'],
  ['A1 A1: 1 hit', 'called-twice'],
  ['A1 A2: 1 hit; A2 A3: 1 hit', 'already-shot'],
  ['A1 K1: 1 hit', 'off-grid'],
])('%s is refused as %s', (line, code) => {
  expect(read(line).refusal.code).toBe(code);
});
