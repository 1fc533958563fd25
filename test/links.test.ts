import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linksOf, prose } from './support/links.js';

const docs = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [join('docs', name)] : []));

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link of the manual leads to a file and a heading that are there', () => {
  const links = ['README.md', 'CHANGELOG.md', 'examples/README.md', ...docs].flatMap(linksOf);
  const broken = links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)));
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(linksOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(docs));
});
