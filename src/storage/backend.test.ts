// One suite for every back end. Each opener gives a way to open the same data again, as another tab or process does.
import 'fake-indexeddb/auto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { setAside } from './backend.js';
import { IndexedDbBackend } from './indexed-db-backend.js';
import { MemoryBackend } from './memory-backend.js';
import { FilesBackend } from './node/files-backend.js';

function scratch() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'battleship-store-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

const OPENERS = {
  memory: (backend = new MemoryBackend()) => [backend, backend],
  IndexedDB: (name = crypto.randomUUID()) => [new IndexedDbBackend(name), new IndexedDbBackend(name)],
  files: (folder = scratch()) => [new FilesBackend(folder), new FilesBackend(folder)],
};

const KEY = { kind: 'note', id: 'a' };
const put = (backend, ...entries) => backend.change(entries, () => entries);

describe.each(Object.entries(OPENERS))('%s', (name, open) => {
  test('what is written is read again elsewhere, as JSON holds it, until it is removed', async () => {
    const [one, other] = open();
    expect([await one.read(KEY), await one.readAll('note')]).toEqual([undefined, []]);
    await put(one, { ...KEY, data: { text: '海戦\n', absent: undefined, none: null } });
    expect(await other.read(KEY)).toStrictEqual({ text: '海戦\n', none: null });
    await put(other, { ...KEY, data: undefined });
    expect([await one.read(KEY), await one.readAll('note')]).toEqual([undefined, []]);
  });

  test('any text is an id, and a kind lists only its own values', async () => {
    const [backend] = open();
    const ids = ['', '..', '../up', 'a b', '%2F', 'new [10,"Carrier5"]', '\uffff'];
    const entries = ids.map((id, data) => ({ kind: 'note', id, data }));
    await put(backend, ...entries, { kind: 'notes', id: 'a', data: 1 }, { kind: 'note/inner', id: 'a', data: 1 });
    expect((await backend.readAll('note')).sort((a, b) => a.data - b.data)).toEqual(entries);
  });

  test('changes made at once each see the one before', async () => {
    const backends = open();
    const count = (backend) => backend.change([KEY], ([data = 0]) => [{ ...KEY, data: data + 1 }]);
    await Promise.all([...backends, ...backends, ...backends].map(count));
    expect(await backends[0].read(KEY)).toBe(6);
  });

  test('a change that throws is rejected, and leaves the value for the next', async () => {
    const [backend] = open();
    await put(backend, { ...KEY, data: 1 });
    await expect(backend.change([KEY], () => JSON.parse('{'))).rejects.toThrow(SyntaxError);
    await backend.change([KEY], ([data]) => [{ ...KEY, data: data + 1 }]);
    expect(await backend.read(KEY)).toBe(2);
  });

  test('what is set aside is not listed', async () => {
    const [backend] = open();
    await put(backend, { ...KEY, data: 'broken' });
    await backend.change([KEY], ([data]) => [setAside(KEY, data), { ...KEY, data: undefined }]);
    expect(await backend.readAll('note')).toEqual([]);
  });

  if (name === 'files') return;

  test('another tab hears of a change', async () => {
    const [one, other] = open();
    const heard = new Promise((resolve) => other.watch(resolve));
    await put(one, { ...KEY, data: 1 });
    expect(await heard).toMatchObject([KEY]);
  });
});

test('files are private, stay in their folder, and keep their bytes when they are set aside', async () => {
  const folder = scratch();
  const files = new FilesBackend(folder);
  await put(files, { ...KEY, data: 1 }, { kind: 'note', id: '../up', data: 1 });
  const modes = [files.pathOf(KEY), join(folder, 'note')].map((path) => fs.statSync(path).mode & 0o777);
  expect(modes).toEqual([0o600, 0o700]);
  fs.writeFileSync(files.pathOf(KEY), '{"cut\r\n');
  await files.change([KEY], ([data]) => [setAside(KEY, data)]);
  expect(fs.readFileSync(files.asideOf(KEY), 'utf8')).toBe('{"cut\r\n');
  expect(fs.readdirSync(join(folder, 'note'))).toEqual(['..%2Fup.json', 'a.damaged.1.json']);
});
