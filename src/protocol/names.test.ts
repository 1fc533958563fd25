import { expect, test } from 'vitest';
import { nameKey, readName } from './names.js';
import { codeOf, makeNameLink, parseNameLink, readCode } from './secret.js';

test.each([
  ['Ada', 'ADA'],
  ['Ada', 'Ａｄａ'],
  ['Ada', 'A\u200bd\u00ada\ufe0f\u3164'],
  ['Ada L', 'Ada \u200d \u2800L'],
  ['Straße', 'STRAẞE'],
  ['Strasse', 'straße'],
  ['ΟΔΥΣΣΕΥΣ', 'οδυσσευσ'],
  ['İpek', 'ipek'],
  ['René', 'Rene\u200b\u0301'],
  ['ガリ', 'ｶﾞﾘ'],
])('%s and %s are one name', (one, other) => {
  expect(nameKey(readName(other))).toBe(nameKey(readName(one)));
});

test('a name is 2 to 24 printable characters of any script, and accents set it apart', () => {
  const good = ['李白', 'می\u200cخواهم', '<b>"x"</b>', '😀'.repeat(24)];
  expect(good.map((name) => readName(name))).toEqual(good);
  expect(readName('  Ada\u00a0 L ')).toBe('Ada L');
  const bad = ['', 'A', 'A\u200b', '\u3164\u3164', 'x'.repeat(25), 'A\u001bb', 'A\nb', '\u202eadA', 'A\ud800'];
  expect(bad.map((name) => readName(name))).toEqual(bad.map(() => undefined));
  expect(nameKey('René')).not.toBe(nameKey('Rene'));
});

test('a code is read as people type it, and a link holds its server', () => {
  const secret = `player.${'01abz'.repeat(5)}xyz`;
  const typed = codeOf(secret).toUpperCase().replace('0', 'O').replace('1', 'l').replace('-', ' ');
  expect([readCode(typed), readCode(secret), readCode(typed.slice(1))]).toEqual([secret, secret, undefined]);
  const server = 'https://club.example/ships/';
  expect(parseNameLink(makeNameLink(server, secret))).toEqual({ server, pass: secret });
});
