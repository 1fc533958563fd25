import { expect, test } from 'vitest';
import { parseRules } from './parse.js';
import { PRESETS, rulesKey, sameRules, SWITCH_NAMES, SWITCHES } from './rules.js';

test.each(SWITCH_NAMES)('%s is read, checked and compared', (name) => {
  for (const value of SWITCHES[name]) {
    const rules = { ...PRESETS.standard, [name]: value };
    expect(parseRules(rules).value).toEqual(rules);
    expect(sameRules(rules, PRESETS.standard)).toBe(value === PRESETS.standard[name]);
  }
  expect(parseRules({ ...PRESETS.standard, [name]: 'other' }).refusal).toEqual({ code: 'bad-rules', field: name });
});

test.each(['touching', 'turns', 'reveal'])('rules without %s are refused', (field) => {
  expect(parseRules({ ...PRESETS.standard, [field]: undefined }).refusal).toEqual({ code: 'bad-rules', field });
});

const withShips = (...ships) => ({ ...PRESETS.salvo, fleet: ships.map((ship) => ({ name: 'Odd', size: 3, ...ship })) });

test.each([
  ['touch', { ...PRESETS.classic, touching: undefined, touch: false }],
  ['fleet.0.gun', withShips({ gun: 2 })],
  ['volley', { ...PRESETS.classic, volley: 3 }],
  ['volley', { ...PRESETS.salvo, volley: 21 }],
  ['volley', { ...PRESETS.salvo, reveal: 'never' }],
  ['answers', { ...PRESETS.classic, answers: 'after' }],
  ['fleet.0.guns', withShips({ guns: 6 })],
  ['fleet.1.guns', withShips({ guns: 2 }, {})],
  ['fleet.0.shape', withShips({ shape: ['#.', '.#', '.#'] })],
  ['fleet.0.shape', withShips({ shape: ['##', '##'] })],
  ['fleet.0.shape', withShips({ size: 6, shape: ['######'] })],
  ['fleet.1.shape', withShips({ shape: ['#.', '##'] }, {})],
])('rules are refused for %s', (field, rules) => {
  expect(parseRules(rules).refusal).toEqual({ code: 'bad-rules', field });
});

test('a field that changes nothing is dropped, and one that does gives other rules', () => {
  const spelt = { ...withShips({ guns: 1 }), answers: 'after', equalTurns: false, diagonal: false };
  expect(parseRules(spelt).value).toStrictEqual(withShips({}));
  const fields = [{}, { volley: 1 }, { answers: 'total' }, { equalTurns: true }, { diagonal: true }];
  const ships = [withShips({ guns: 2 }), withShips({ shape: ['#.', '##'] })];
  const all = [...fields.map((field) => ({ ...spelt, ...field })), ...ships];
  expect(new Set(all.map(rulesKey)).size).toBe(all.length);
  expect(sameRules(withShips({ shape: ['##', '.#'] }), ships[1])).toBe(true);
});

test('rules without house rules keep the key that they are stored under', () => {
  expect(rulesKey({ ...PRESETS['sea-battle'], width: 12 })).toBe('custom-6dc0498bafed');
});
