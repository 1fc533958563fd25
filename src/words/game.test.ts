import { expect, test } from 'vitest';
import { PRESETS } from '../game/rules.js';
import { words as en } from './en.js';
import { wordChance, wordRefusal, wordRules, wordTally } from './game.js';
import { LANGUAGES, preferredLanguage } from './languages.js';

test('only the impossible reads 0%, and only the certain 100%', () => {
  expect([0, 0.003, 0.5, 0.997, 1].map((chance) => wordChance(en, chance)).join(' ')).toBe('0% <1% 50% >99% 100%');
  expect([wordChance(en, 0.0003, true, 1), wordChance(en, 0.2, false)]).toEqual(['<0.1%', 'about 20%']);
});

test('plurals, lists and signs follow the language', async () => {
  const { words: zh } = await LANGUAGES.zh.load();
  expect([1, 2].map((shots) => wordTally(en, { shots, accuracy: 1 }))).toEqual([
    '1 shot, 100% hit',
    '2 shots, 100% hit',
  ]);
  expect([en, zh].map(({ format }) => format.list(['A1', false, 'B2']))).toEqual(['A1, B2', 'A1、B2']);
  expect([-0.04, -0.06, 2].map((luck) => en.format.signed(luck))).toEqual(['0.0', '-0.1', '+2.0']);
  expect(
    wordRefusal(zh, { code: 'illegal-fleet', seat: 0, cause: { code: 'ship-off-grid', ship: 'Carrier' } }),
  ).toContain('航空母舰');
});

test('the first of a reader’s languages that there is, or else English', () => {
  expect([['fi', 'zh-CN', 'en'], ['fi'], []].map(preferredLanguage)).toEqual(['zh', 'en', 'en']);
});

test('the rules line names the house rules that are in use, and no others', () => {
  const line = (rules) => wordRules(en, rules).slice(2).join(' · ');
  const armed = { ...PRESETS.salvo, fleet: [{ name: 'Flagship', size: 4, guns: 3 }], diagonal: true };
  expect([PRESETS.classic, PRESETS['blind-salvo'], armed, { ...armed, volley: 3, reveal: 'never' }].map(line)).toEqual([
    'Ships may touch · One shot a turn · Hits are named',
    'Ships may touch · A shot per ship afloat · Totals only · Named when sunk · Equal turns',
    'Ships may touch · Diagonal ships too · A shot per gun afloat · Guns 3 · Hits are named',
    'Ships may touch · Diagonal ships too · Volleys of 3 · Hit or miss only',
  ]);
});
