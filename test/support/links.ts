import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const prose = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

export const linksOf = (page) =>
  [...prose(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)"]*))?/g)].map(([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
