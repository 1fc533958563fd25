import { expect, test } from 'vitest';
import { words as en } from './en.js';
import { wordChance, wordRefusal, wordTally } from './game.js';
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
