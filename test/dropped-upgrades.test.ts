import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { browserTest, see, visit } from './support/browser.js';
import { openGame } from './support/client.js';
import { takeSeat } from './support/online-page.js';
import { home } from './support/product.js';
import { serve } from './support/server.js';
import { openTerminal } from './support/terminal.js';

const CAUSE = /no WebSocket to it opens/;

/** A game behind a proxy that, while `dropping`, passes an upgrade on as a plain request, as nginx does by default. */
async function behindProxy(dropping) {
  const server = await serve();
  const { id } = await openGame(server.url, { until: 'waiting' });
  const target = { host: '127.0.0.1', port: new URL(server.url).port };
  const clients = new Set();
  const state = { dropping, upgrades: 0 };
  const proxy = createServer((asked, answer) => {
    const onward = request({ ...target, path: asked.url, method: asked.method, headers: asked.headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(onward).on('error', () => answer.writeHead(502).end());
  });
  proxy.on('upgrade', ({ url, headers }, client) => {
    state.upgrades++;
    const passed = state.dropping ? { host: headers.host, connection: 'close' } : headers;
    const lines = Object.entries(passed).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(target);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    client.pipe(upstream).pipe(client);
    for (const end of [client, upstream]) end.on('error', () => client.destroy());
  });
  proxy.on('connection', (client) => clients.add(client));
  const cut = () => clients.forEach((client) => client.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (cut(), void proxy.close()));
  return { server, state, cut, link: `http://127.0.0.1:${proxy.address().port}/#/g/${id}` };
}

test('the terminal names the cause, at the start or later, and goes on once sockets pass', async () => {
  const { state, cut, link } = await behindProxy(true);
  const terminal = openTerminal(home(), `online ${link} --watch`);
  await terminal.see(CAUSE);
  state.dropping = false;
  await terminal.see('Watching');
  expect(terminal.screen()).not.toMatch(CAUSE);
  state.dropping = true;
  cut();
  await terminal.see(CAUSE);
});

browserTest('the page names the cause, at the start or later, and goes on once sockets pass', async () => {
  const { state, cut, link } = await behindProxy(true);
  const page = await visit(link);
  await takeSeat(page);
  await see(page, CAUSE);
  state.dropping = false;
  await see(page, 'Connected');
  expect(await page.getByText(CAUSE).count()).toBe(0);
  state.dropping = true;
  cut();
  await see(page, CAUSE);
});

test('a server that is down is not blamed on the proxy', async () => {
  const { server, state, link } = await behindProxy(false);
  const terminal = openTerminal(home(), `online ${link} --watch --plain`, { rows: 200 });
  await terminal.see('BATTLESHIP watching');
  await server.stop();
  await expect.poll(() => state.upgrades).toBeGreaterThan(5);
  expect(terminal.screen()).toContain('Reconnecting');
  expect(terminal.screen()).not.toMatch(CAUSE);
});
