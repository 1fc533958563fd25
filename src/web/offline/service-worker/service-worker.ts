// Keeps each version of the page whole, in a cache of its own. A new version takes over as soon as all of it is
// stored, but only for pages loaded afterwards: an open page goes on finding its files in the older cache.
import { cachePrefix, type Release, type Standing } from '../release.js';

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build, so any change to the page changes this script, which is how a browser learns of it. */
declare const RELEASE: Release;

const { version, files } = RELEASE;
const { scope } = self.registration;
const OURS = cachePrefix(scope);
const CACHE = OURS + version;

const holds = (url: string): boolean => Object.hasOwn(files, url.slice(scope.length));
/** An asset's name holds a hash of its content, so it means the same in every version. */
const isAsset = (url: string): boolean => url.startsWith(`${scope}assets/`);

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(answer(event.source as Client, event.data as string[])));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  if (request.method !== 'GET' || !url.startsWith(scope)) return;
  if (isAsset(url)) event.respondWith(find(url, request));
  else if (holds(url)) event.respondWith(find(url, request, CACHE));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show((event.notification.data as { url?: string } | null)?.url));
});

/** Stores all or nothing. The hashes refuse a stale file, and a host that is halfway through an upload. */
async function install(): Promise<void> {
  const requests = Object.entries(files).map(([path, integrity]) => {
    const url = scope + path;
    return new Request(url, { integrity, cache: isAsset(url) ? 'no-cache' : 'reload' });
  });
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  await self.skipWaiting();
}

async function find(url: string, request: Request, cacheName?: string): Promise<Response> {
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** A page names the files that it started from, and learns whether they are this version's. */
async function answer(page: Client, loaded: string[]): Promise<void> {
  const standing: Standing = loaded.every(holds) ? 'current' : 'outdated';
  page.postMessage(standing);
  // The page that asked may have closed since, and any other may be an older version's.
  const alone = (await openPages()).every(({ id }) => id === page.id);
  if (standing === 'current' && alone) await dropOtherVersions();
}

async function dropOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  // One of them may be a newer version on its way in.
  if (self.registration.installing ?? self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The most recently focused comes first. */
async function openPages(): Promise<WindowClient[]> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return pages.filter((page) => new URL('.', page.url).href === scope);
}

/** Brings forward the tab at this address, or else any tab of the page. */
async function show(url?: string): Promise<void> {
  const pages = await openPages();
  const page = pages.find((page) => page.url === url) ?? pages.at(0);
  await (page ? page.focus() : self.clients.openWindow(url ?? scope));
}
