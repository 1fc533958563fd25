import { expect, test } from 'vitest';
import { isGone } from './release.js';

test.each([
  [404, 'text/html', true],
  [410, 'text/plain', true],
  [200, 'text/html; charset=utf-8', true],
  [200, 'text/javascript', false],
  [429, 'application/json', false],
  [502, 'text/html', false],
])('a host that answers %i with %s has dropped the page: %s', (status, type, gone) => {
  expect(isGone(new Response('', { status, headers: { 'content-type': type } }))).toBe(gone);
});
