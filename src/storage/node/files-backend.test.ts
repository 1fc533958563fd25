import { expect, test } from 'vitest';
import { home } from '../../../test/support/product.js';
import { FilesBackend } from './files-backend.js';

test('a value too large to be read back is refused, and the old one stays', async () => {
  const backend = new FilesBackend(home().folder);
  const key = { kind: 'note', id: 'a' };
  const write = (data) => backend.change([key], () => [{ ...key, data }]);
  await write('old');
  await expect(write('x'.repeat(1 << 20))).rejects.toThrow('over 1 MiB');
  expect(await backend.read(key)).toBe('old');
});
