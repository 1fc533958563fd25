import { expect, test } from 'vitest';
import { PRESETS } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { readAnswers } from './read-answers.js';

const read = (line, preset = 'classic') => readAnswers(line, new TargetingGrid(PRESETS[preset]), 'J9');
const spell = ({ value }) => value.map((answer) => Object.values(answer).join(' ')).join(', ');

test.each([
  ['b,7 miss, h,8 h, 2,C m', 'B7 miss, H8 hit, C2 miss'],
  ['(B,7) miss、Ｃ８ hit', 'B7 miss, C8 hit'],
  ['hit B8, miss at c,3', 'B8 hit, C3 miss'],
  ['hit b,8', 'B8 hit'],
  ['hit b, 8 c miss', 'J9 hit Battleship, C8 miss'],
  ['hit B8 des, sunk Destroyer b 9', 'B8 hit Destroyer, B9 sunk Destroyer'],
  ['F6 hit, F7 sunk', 'F6 hit, F7 sunk Destroyer'],
])('%s is %s', (line, answers) => {
  expect(spell(read(line))).toBe(answers);
});

test('a sunk ship’s name is inferred when only one fits, and asked for when several do', () => {
  expect(spell(read('F6 hit, F7 sunk', 'sea-battle'))).toBe('F6 hit, F7 sunk Destroyer');
  expect(read('F6 hit, F7 sunk', 'standard').refusal).toMatchObject({ names: ['Destroyer', 'Submarine'] });
});

test.each([
  ['А1 miss', 'not-latin'],
  ['hit А1', 'not-latin'],
  ['hit b 7 c', 'two-readings'],
  ['A1 hit B2 miss', 'several-shots'],
  ['A1 hit Canoe', 'no-such-ship'],
  ['A1 miss, hit', 'not-a-shot'],
  ['k,1 miss', 'off-grid'],
])('%s is refused as %s', (line, code) => {
  expect(read(line).refusal.code).toBe(code);
});
