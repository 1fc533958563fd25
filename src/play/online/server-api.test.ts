import { expect, test } from 'vitest';
import { ServerApi } from './server-api.js';

test('a wrong folder on a real server is named in the error', async () => {
  const missing = async () => Response.json({ error: { code: 'not-found', message: '' } }, { status: 404 });
  const api = new ServerApi('http://127.0.0.1/typo/', missing);
  await expect(api.publicAddress()).rejects.toThrow('There is nothing at http://127.0.0.1/typo/healthz');
});
