import { describe, expect, test, vi } from 'vitest';
import { fleetOfSizes, PRESETS } from '../game/rules.js';
import { wordEnding, wordRefusal, wordSides } from './game.js';
import { LANGUAGE_CODES, LANGUAGES, preferredLanguage } from './languages.js';

const catalogues = Object.fromEntries(
  await Promise.all(LANGUAGE_CODES.map(async (code) => [code, (await LANGUAGES[code].load()).words])),
);

/** What a language rightly spells as English does. */
const TIE_BREAKS = ['Buchholz', 'Sonneborn–Berger', 'BH', 'SB'];
const SAME_AS_ENGLISH = {
  de: ['Admiral', 'Bot', 'Chat', 'Export', 'Import', 'Link', '71 s', ...TIE_BREAKS],
  es: ['Bot', 'Chat', '71 s', ...TIE_BREAKS],
  fr: ['Expert', 'Message', 'Points', '71 s', ...TIE_BREAKS],
  pt: ['Chat', 'Link', '71 s', ...TIE_BREAKS],
  ja: TIE_BREAKS,
};

// Every argument is a number of its own, so that it can be found again in the sentence.
const ARGUMENTS = ['71', '72', '73', '74'];
const ARGUMENT = /[789]\d/g;
const REFUSAL = {
  ...{ ship: '80', other: '81', text: '82', surplus: ['83'], names: ['84'], field: '85', cell: '86', from: '87' },
  ...{ to: '88', most: 89, span: 90, size: 91, expected: 92, version: 93, seat: 94, shot: 95 },
  cause: { code: 'off-grid', cell: '96' },
};

/** Every sentence of a catalogue under its path, with its arguments filled in. */
function sentencesOf(words, numbers = ARGUMENTS) {
  function walk(value, path) {
    if (path === '.format' || path === '.ship') return [];
    if (typeof value === 'string') return [[path, value]];
    if (typeof value === 'function') return [[path, path.startsWith('.refusals') ? value(REFUSAL) : value(...numbers)]];
    return Object.entries(value).flatMap(([key, part]) => walk(part, `${path}.${key}`));
  }
  return walk(words, '').map(([path, text]) => ({ path, text: String(text) }));
}

const english = Object.fromEntries(sentencesOf(catalogues.en).map(({ path, text }) => [path, text]));

describe.each(LANGUAGE_CODES)('%s', (code) => {
  const words = catalogues[code];
  const sentences = sentencesOf(words);

  test('no sentence is empty, or shows a value that went wrong', () => {
    const all = [sentences, sentencesOf(words, [0, 0, 0, 0]), sentencesOf(words, [1, 1, -1, 1])].flat();
    expect(all.filter(({ text }) => /^\s*$|undefined|NaN|\[object|=>|\$\{/.test(text))).toEqual([]);
  });

  test('a count has a form for each plural that whole numbers take', () => {
    const rules = new Intl.PluralRules(words.format.locale);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const count = vi.spyOn(words.format, 'count');
    sentencesOf(words);
    const given = count.mock.calls.map(([, forms]) => forms);
    count.mockRestore();
    expect(given.length > 0 || needed.size === 1).toBe(true);
    expect(given.filter((forms) => [...needed].some((category) => !forms[category]))).toEqual([]);
  });
});

describe.each(LANGUAGE_CODES.filter((code) => code !== 'en'))('%s, beside English', (code) => {
  const words = catalogues[code];
  const sentences = sentencesOf(words);

  test('no sentence is left in English', () => {
    const same = sentences.filter(({ path, text }) => text === english[path] && /[a-z]/i.test(text));
    expect(same.filter(({ text }) => !SAME_AS_ENGLISH[code]?.includes(text))).toEqual([]);
  });

  test('no sentence drops an argument', () => {
    const drops = ({ path, text }) => english[path].match(ARGUMENT)?.some((argument) => !text.includes(argument));
    expect(sentences.filter(drops)).toEqual([]);
  });

  test('every ship has a name of its own, also in a refusal, and a player’s own name for one is kept', () => {
    const ships = [...Object.values(PRESETS).flatMap(({ fleet }) => fleet), ...fleetOfSizes([6, 7])];
    const names = [...new Set(ships.map(({ name }) => name))];
    expect(new Set([...names, ...names.map(words.ship)]).size).toBe(2 * names.length);
    expect(words.ship('Nautilus')).toBe('Nautilus');
    const cause = { code: 'overlap', ship: 'Carrier', other: 'Submarine' };
    const refusal = wordRefusal(words, { code: 'illegal-fleet', seat: 0, cause });
    expect(refusal).toMatch(new RegExp(`${words.ship('Carrier')}.*${words.ship('Submarine')}`));
  });
});

test('Russian counts in three forms', () => {
  const counted = [1, 2, 5, 11, 21, 22].map(catalogues.ru.shotCount).join(', ');
  expect(counted).toBe('1 выстрел, 2 выстрела, 5 выстрелов, 11 выстрелов, 21 выстрел, 22 выстрела');
});

test.each([
  ['ru', 'Вы сдались.', 'Соперник сдаётся.'],
  ['es', 'Te has rendido.', 'Tu rival se ha rendido.'],
  ['de', 'Du hast aufgegeben.', 'Gegner hat aufgegeben.'],
  ['fr', 'Vous avez abandonné.', 'L’adversaire a abandonné.'],
  ['pt', 'Você desistiu.', 'O adversário desistiu.'],
])('in %s a verb agrees with the side that it is said of', (code, ...expected) => {
  const words = catalogues[code];
  const names = wordSides(words, 0, words.opponent);
  expect([1, 0].map((winner) => wordEnding(words, { winner, ending: 'resigned', you: 0 }, names))).toEqual(expected);
});

test('each language has its own quotation marks and commas, and French its no-break spaces', () => {
  const refusals = ['ru', 'de', 'fr', 'ja'].map((code) => catalogues[code].refusals['not-a-cell']({ text: 'x' }));
  expect(refusals.map((text) => text.match(/^.\s?x\s?./)[0])).toEqual(['«x»', '„x“', '«\u00a0x\u00a0»', '「x」']);
  const lists = ['de', 'es', 'ja'].map((code) => catalogues[code].format.list(['A1', 'B2', 'C3']));
  expect(lists).toEqual(['A1, B2, C3', 'A1, B2, C3', 'A1、B2、C3']);
  expect(sentencesOf(catalogues.fr).filter(({ text }) => /[^\u00a0][?!:;»]|«[^\u00a0]/.test(text))).toEqual([]);
});

test('a reader’s region does not matter', () => {
  const tags = ['pt-BR', 'pt-PT', 'es-419', 'de-CH', 'fr-CA', 'ru', 'ja-JP', 'zh-Hans-CN'];
  expect(tags.map((tag) => preferredLanguage(['fi', tag, 'en'])).join(' ')).toBe('pt pt es de fr ru ja zh');
});
