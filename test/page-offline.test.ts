import staticFiles from '@fastify/static';
import { fastify } from 'fastify';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { LANGUAGE_CODES, LANGUAGES } from '../src/words/languages.js';
import { buildServiceWorker } from '../vite.web.config.js';
import {
  browserTest,
  button,
  cell,
  expectSoundScreen,
  otherTab,
  PHONE,
  resign,
  see,
  storedRecord,
  visit,
} from './support/browser.js';
import { home } from './support/product.js';
import { serve } from './support/server.js';

const ALLOWED = { serviceWorkers: 'allow' };
const FILES = readdirSync('dist/web', { recursive: true }).filter(
  (path) => !['', '.br', '.gz'].includes(extname(path)),
);

/** A host whose headers are the worst for us: the browser keeps the page for an hour, and none of its assets. */
async function staticHost() {
  const { folder: root } = home();
  const app = fastify({ forceCloseConnections: true });
  await app.register(staticFiles, {
    root,
    cacheControl: false,
    setHeaders: (response, path) =>
      response.setHeader('cache-control', path.includes('/assets/') ? 'no-store' : 'max-age=3600'),
  });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => app.close());
  return { url, root, stop: () => app.close() };
}

/** Replaces a folder with a release whose scripts and styles are all named `….NAME.js` and `….NAME.css`. */
async function upload(folder, name) {
  const renamed = (text) => text.replace(/(-[\w-]{8})\.(js|css)\b/g, `$1.${name}.$2`);
  rmSync(folder, { recursive: true, force: true });
  for (const path of FILES.filter((path) => path !== 'service-worker.js')) {
    const file = join(folder, renamed(path));
    cpSync(join('dist/web', path), file);
    if (/\.(html|js)$/.test(path)) writeFileSync(file, renamed(readFileSync(file, 'utf8')));
  }
  await buildServiceWorker(folder);
}

const installed = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toBe(new URL('service-worker.js', page.url()).href);
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);
const offer = (page) => page.locator('.update-offer');

/** The releases from which a tab has loaded anything. */
async function releasesIn(page) {
  await page.locator('main').waitFor();
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  return [...new Set(urls.flatMap((url) => /\.(\w+)\.(js|css)$/.exec(url)?.[1] ?? []))];
}

/** Coming back to a tab makes it look for a new version, unless an earlier look is still under way. */
async function comeBackUntil(page, condition) {
  const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => comeBack().then(condition), { interval: 100 }).toBe(true);
}

async function seeInstallFail(page) {
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    registration.onupdatefound = () => {
      registration.installing.onstatechange = ({ target }) => (window.failed ||= target.state === 'redundant');
    };
  });
  await comeBackUntil(page, () => page.evaluate('window.failed'));
}

/** No test can click a real notification, and only a real click may move the focus, so both are stood in for. */
function focusedByNotification(page, url) {
  return page
    .context()
    .serviceWorkers()[0]
    .evaluate(
      (url) =>
        new Promise((focused) => {
          WindowClient.prototype.focus = function () {
            focused(this.url);
          };
          const notification = { data: { url }, close() {} };
          dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
        }),
      url,
    );
}

/** A tab's question about its version may be taken up only after the tab has closed. */
function askAsClosedTab(page) {
  const worker = page.context().serviceWorkers().at(-1);
  return worker.evaluate(
    () =>
      new Promise((waitUntil) => {
        const source = { id: 'closed', postMessage() {} };
        dispatchEvent(Object.assign(new Event('message'), { source, data: [], waitUntil }));
      }),
  );
}

async function startBattle(page) {
  await button(page, 'Start the battle').click();
  await see(page, /^Your/, 'h1');
}

/** Fires the first shot, and waits for the machine's answer. */
async function exchangeShots(page, name) {
  await cell(page, name).click();
  await expect.poll(async () => (await storedRecord(page)).shots.length).toBe(2);
}

browserTest('after one visit everything works with the host stopped, in each of two folders', async () => {
  const host = await staticHost();
  cpSync('dist/web', join(host.root, 'games'), { recursive: true });
  await upload(join(host.root, 'games/other copy'), 'other');
  const page = await visit(`${host.url}/games/`, ALLOWED);
  await installed(page);
  await page.goto(`${host.url}/games/other copy/`);
  await installed(page);
  await host.stop();

  await page.reload();
  expect(await releasesIn(page)).toEqual(['other']);
  await page.goto(`${host.url}/games/index.html?from=a-friend`);
  expect(await releasesIn(page)).toEqual([]);
  await startBattle(page);
  await exchangeShots(page, 'A1');
  await resign(page);
  await page.goto(page.url().replace('#/play/', '#/review/'));
  await see(page, /Par is \d+/);
  await page.goto(`${host.url}/games/#/adviser`);
  await button(page, 'Start advising').click();
  await see(page, 'Fire at');
  await button(page, 'Puzzle').click();
  await page.locator('.sheet').waitFor();

  for (const language of LANGUAGE_CODES) {
    await page.locator('header select').selectOption(language);
    await see(page, (await LANGUAGES[language].load()).words.puzzle.title, 'header');
  }
});

browserTest('a new version arrives whole or not at all, and leaves an open game on its own files', async () => {
  const host = await staticHost();
  const folder = join(host.root, 'game');
  await upload(folder, 'old');
  const page = await visit(`${host.url}/game/`, { ...ALLOWED, ...PHONE });
  await installed(page);
  await startBattle(page);

  // Halfway through the upload, the host still has the old index.html.
  const oldIndex = readFileSync(join(folder, 'index.html'));
  await upload(folder, 'new');
  renameSync(join(folder, 'index.html'), join(host.root, 'late.html'));
  writeFileSync(join(folder, 'index.html'), oldIndex);
  await seeInstallFail(page);
  const second = await otherTab(page, `${host.url}/game/`);
  expect(await releasesIn(second)).toEqual(['old']);
  expect(await offer(second).count()).toBe(0);

  renameSync(join(host.root, 'late.html'), join(folder, 'index.html'));
  await comeBackUntil(second, () => offer(second).isVisible());
  await host.stop();
  await expectSoundScreen(second);
  await Promise.all([second.waitForEvent('load'), button(second, 'Update').click()]);
  expect(await releasesIn(second)).toEqual(['new']);
  expect(await offer(second).count()).toBe(0);
  await second.close();
  await askAsClosedTab(page);

  // The review starts a worker of its own, from a script that the host no longer has.
  await cell(page, 'A1').press('Enter');
  await expect.poll(async () => (await storedRecord(page)).shots.length).toBe(2);
  expect(await offer(page).count()).toBe(0);
  await resign(page);
  await page.goto(page.url().replace('#/play/', '#/review/'));
  await see(page, /Par is \d+/);
  expect(await releasesIn(page)).toEqual(['old']);
  await button(page, 'Games').click();
  await offer(page).waitFor();

  expect(await cacheCount(page)).toBe(2);
  await page.reload();
  expect(await releasesIn(page)).toEqual(['new']);
  await expect.poll(() => cacheCount(page)).toBe(1);
});

browserTest('the copy steps aside at an address that has become a 404, and leaves another folder’s be', async () => {
  const host = await staticHost();
  for (const folder of ['kept', 'gone']) cpSync('dist/web', join(host.root, folder), { recursive: true });
  const page = await visit(`${host.url}/kept/`, ALLOWED);
  await installed(page);
  await page.goto(`${host.url}/gone/#/games`);
  await installed(page);
  rmSync(join(host.root, 'gone'), { recursive: true });
  const refused = page.waitForResponse((answer) => answer.request().isNavigationRequest() && answer.status() === 404);
  await page.reload({ waitUntil: 'commit' });
  await refused;
  await page.getByText('Not Found').waitFor();
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('/kept/')]);
});

browserTest('the served page can be installed, opens an invitation, and keeps no answer of the server', async () => {
  const server = await serve();
  const page = await visit(server.url, ALLOWED);
  await installed(page);
  const devTools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], server.url, server.url]);
  const sizes = await page.evaluate(
    (icons) =>
      Promise.all(
        icons.map(async ({ url }) => {
          const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
          return `${width}x${height}`;
        }),
      ),
    manifest.icons,
  );
  expect(sizes).toEqual(['192x192', '512x512', '512x512']);

  const made = await fetch(`${server.url}api/games`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
  });
  const { id } = await made.json();
  const guest = await otherTab(page, `${server.url}#/g/${id}`);
  await guest.locator('main').getByRole('button', { name: 'Play', exact: true }).waitFor();
  for (const tab of [page, guest]) expect(await focusedByNotification(page, tab.url())).toBe(tab.url());

  const answers = () =>
    page.evaluate(
      (paths) =>
        Promise.all(
          paths.map((path) =>
            fetch(path).then(
              ({ ok }) => ok,
              () => false,
            ),
          ),
        ),
      ['healthz', `api/games/${id}`, 'battleship.webmanifest'],
    );
  expect(await answers()).toEqual([true, true, true]);
  await server.stop();
  expect(await answers()).toEqual([false, false, true]);
});

browserTest('with no service worker the page plays, and all that a first game loads is within 120 kB', async () => {
  const asked = [];
  const page = await visit((await serve()).url, {}, async (page) => {
    // As over plain HTTP on a home network.
    await page.addInitScript('delete Navigator.prototype.serviceWorker');
    page.on('request', (request) => asked.push(new URL(request.url()).pathname.slice(1) || 'index.html'));
  });
  await startBattle(page);
  await exchangeShots(page, 'A1');
  const fetched = FILES.filter((path) => asked.includes(path));
  expect(fetched).toContainEqual(expect.stringMatching(/^assets\/en-/));
  expect(gzippedSize(fetched)).toBeLessThanOrEqual(120_000);
});

/** Browsers take brotli only over HTTPS, so the limit holds for the larger gzip. */
function gzippedSize(paths) {
  const sent = paths.map((path) => [`dist/web/${path}.gz`, `dist/web/${path}`].find(existsSync));
  return sent.reduce((sum, file) => sum + statSync(file).size, 0);
}
