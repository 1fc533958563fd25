import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { ServerApi } from '../../../play/online/server-api.js';
import { patiently } from './patiently.js';

vi.mock('node:timers/promises', () => ({ setTimeout: vi.fn() }));
vi.mock('../../output.js', () => ({ warn() {} }));

test('the pause doubles, unless the server asks for a longer one', async () => {
  const error = { code: 'too-many', message: 'Too many.' };
  const answers = [
    Response.json({ error }, { status: 429 }),
    Response.json({ error }, { status: 429 }),
    Response.json({ error }, { status: 429, headers: { 'retry-after': '45' } }),
    Response.json({ ok: true }),
  ];
  const api = new ServerApi('http://127.0.0.1/', async () => answers.shift());
  await patiently(() => api.call('healthz'), new AbortController().signal);
  expect(sleep.mock.calls.map(([pause]) => pause)).toEqual([1000, 2000, 45_000]);
});
