import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { call, listen, openGame } from './support/client.js';
import { runServer } from './support/local-server.js';
import { home } from './support/product.js';
import { serve } from './support/server.js';

/** Unlike `fetch`, this sends any header, and decodes nothing. */
async function ask(url, options, body) {
  const [response] = await once(request(url, options).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('a request that offers HTTP/2 is served over HTTP/1.1, body and all', async () => {
  const { url } = await runServer();
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA',
    'content-type': 'application/json',
  };
  const made = await ask(`${url}api/games`, { method: 'POST', headers }, '{"clock":77}');
  expect(made.status).toBe(201);
  const seen = await ask(`${url}api/games/${JSON.parse(made.body).id}`, { headers });
  expect(JSON.parse(seen.body).clock).toBe(77);
});

test('the server outlives the reader of its log', async () => {
  const { url, child, stop } = await serve();
  child.stderr.destroy();
  child.stdout.destroy();
  const game = await openGame(url);
  expect((await game.act(0, { type: 'resign' })).phase).toBe('over');
  expect(await stop('SIGTERM')).toEqual([0, null]);
});

test('the page is sent compressed, and only its hashed files are cached', async () => {
  const { url } = await runServer();
  const assets = readdirSync('dist/web/assets').filter((name) => !/\.(br|gz)$/.test(name));
  const codings = [
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['gzip, deflate', 'gzip', gunzipSync],
    ['identity', undefined, (bytes) => bytes],
  ];
  const types = {
    html: 'text/html',
    js: 'javascript',
    css: 'text/css',
    svg: 'image/svg+xml',
    webmanifest: 'application/manifest+json',
  };
  const unhashed = ['', 'index.html', 'service-worker.js', 'battleship.webmanifest'];
  for (const path of [...unhashed, ...assets.map((name) => `assets/${name}`)]) {
    const file = `dist/web/${path || 'index.html'}`;
    for (const [accepted, coding, decode] of codings) {
      const { headers, body } = await ask(url + path, { headers: { 'accept-encoding': accepted } });
      expect([headers['content-encoding'], headers.vary, headers['cache-control'], headers['content-type']]).toEqual([
        coding,
        'accept-encoding',
        unhashed.includes(path) ? 'no-cache' : 'max-age=31536000, immutable',
        expect.stringContaining(types[file.split('.').at(-1)]),
      ]);
      expect(decode(body).equals(readFileSync(file))).toBe(true);
    }
  }
  expect((await call(`${url}assets/none.js`)).status).toBe(404);
});

test('metrics count what is played, on a loopback port of their own', async () => {
  const { url, metricsUrl } = await serve(['--metrics-port', '0']);
  const metrics = await metricsUrl();
  const game = await openGame(url);
  await (await listen(game.path(), {})).hears('"view"');
  const { turn } = await game.view();
  const shot = { key: 'once', type: 'fire', cells: ['A1'] };
  for (const action of [shot, shot, { ...shot, key: 'out of turn' }]) await game.act(turn, action);
  const text = await (await fetch(metrics)).text();
  const value = (name) => Number(new RegExp(`^${name} (.*)`, 'm').exec(text)[1]);
  expect(['live_games', 'sockets', 'moves_total'].map((name) => value(`battleship_${name}`))).toEqual([1, 1, 1]);
  expect(value('battleship_commit_seconds_count')).toBeGreaterThanOrEqual(4);
  expect(value('nodejs_eventloop_lag_p99_seconds')).toBeGreaterThan(0);
  expect([new URL(metrics).hostname, (await call(`${url}metrics`)).status]).toEqual(['127.0.0.1', 404]);
  expect(home().run(`serve --port 0 --metrics-port ${new URL(metrics).port}`).stderr).toContain('with --metrics-port');
});

test('the log holds no game id, and a client’s address only when asked', async () => {
  const [usual, asked] = await Promise.all([serve(), serve(['--log-addresses'])]);
  const game = await openGame(usual.url);
  const socketless = new WebSocket(game.path().replace('http', 'ws'));
  await new Promise((resolve) => socketless.addEventListener('close', resolve));
  await expect.poll(usual.log).toContain('no websocket handler');
  expect(usual.log()).not.toContain(game.path().split('/').at(-1));
  expect(usual.log()).not.toContain('"ip"');
  await call(`${asked.url}healthz`);
  await expect.poll(asked.log).toContain('"ip":"127.0.0.1"');
});
