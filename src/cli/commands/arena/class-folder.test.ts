import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { home } from '../../../../test/support/product.js';
import { readClassFolder } from './class-folder.js';

function classOf(files) {
  const user = home();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(user.path(name)), { recursive: true });
    // As from a memory stick, where every file may be run.
    writeFileSync(user.path(name), text, { mode: 0o755 });
  }
  return user;
}

test('each program is an entrant, under a name of its own', () => {
  const { folder } = classOf({
    'Ada L.PY': '',
    'bo.js': '',
    'bo.py': '',
    compiled: '\x7fELF',
    'hunter/a.mjs': '',
    'java/command.txt': '\uFEFFjava Bot.java\r\n',
    'script.rb': '#!/usr/bin/ruby',
    'team/aid.py': '',
    'team/main.py': '',
    'zip/zip/李.cjs': '',
  });
  const { entrants, leftOut } = readClassFolder(folder, ['hunter']);
  expect(leftOut).toEqual([]);
  expect(Object.fromEntries(entrants.map(({ name, file, command }) => [name, file ?? command]))).toEqual({
    'Ada L': 'Ada L.PY',
    'bo.js': 'bo.js',
    'bo.py': 'bo.py',
    compiled: 'compiled',
    'hunter/': 'a.mjs',
    java: 'java Bot.java',
    script: 'script.rb',
    team: 'main.py',
    zip: '李.cjs',
  });
});

test('all else is left out, with the reason', () => {
  const user = classOf({
    '._a.py': '',
    README: 'Hello',
    '__pycache__/a.py': '',
    'c/bot.c': '',
    'two/a.py': '',
    'two/b.py': '',
  });
  symlinkSync('nowhere', user.path('link.py'));
  const { entrants, leftOut } = readClassFolder(user.folder);
  expect(entrants).toEqual([]);
  expect(leftOut.map(({ name, why }) => `${name}: ${why}`).join('\n')).toMatch(
    /^\._a.py: hidden.*\nREADME: not a.*\n__pycache__: .*\nc: .*command.txt\nlink.py: .*no such.*\ntwo: .*a.py, b.py.*$/,
  );
});

test('the seed follows from the programs alone', () => {
  const seedOf = (files) => readClassFolder(classOf(files).folder).seed;
  expect(seedOf({ 'a.py': '1', README: '' })).toBe(seedOf({ 'a.py': '1' }));
  expect(seedOf({ 'a.py': '2' })).not.toBe(seedOf({ 'a.py': '1' }));
});
