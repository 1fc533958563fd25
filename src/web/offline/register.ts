import { signal } from '@preact/signals';
import { cachePrefix, isGone, type Standing } from './release.js';

const SCRIPT = new URL('service-worker.js', location.href).href;
const HOUR = 3_600_000;

/** While this is `outdated`, a reload brings a newer version, with or without a network. */
export const standing = signal<Standing>('current');

/** Has the page's files stored for use offline, and looks for a newer version now and then. */
export function keepOffline(): void {
  // Browsers offer none over plain HTTP, except on loopback.
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<Standing>) => (standing.value = data);
  navigator.serviceWorker.addEventListener('controllerchange', askStanding);
  askStanding();

  const look = (): void => void (document.hidden || lookForNewVersion());
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
  setInterval(look, HOUR);
  void lookForNewVersion().then((found) => (found ? undefined : stepAsideIfGone()));
}

function askStanding(): void {
  const { controller } = navigator.serviceWorker;
  // Until ours is installed, the page may be under the worker of a folder above.
  if (controller?.scriptURL !== SCRIPT) return;
  const scripts = [...document.querySelectorAll<HTMLScriptElement>('script[src^="./"]')];
  const styles = [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet][href^="./"]')];
  controller.postMessage([...scripts.map(({ src }) => src), ...styles.map(({ href }) => href)]);
}

/** False if the host gave no version at all. */
async function lookForNewVersion(): Promise<boolean> {
  try {
    // Registering again costs nothing, and repeats a first install that failed.
    const registration = await navigator.serviceWorker.register(SCRIPT);
    await registration.update();
    return true;
  } catch {
    // There is no network, or the browser refuses service workers. The page works as it is.
    return false;
  }
}

/**
 * Gives the address back to a host that no longer has the page, or has another site there. A host that is down keeps
 * its copy. Only a page that has just loaded does this, so no game is cut short. What the player stored stays.
 */
async function stepAsideIfGone(): Promise<void> {
  if (navigator.serviceWorker.controller?.scriptURL !== SCRIPT) return;
  const answer = await fetch(SCRIPT, { cache: 'no-store' }).catch(() => undefined);
  if (!answer || !isGone(answer)) return;
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.active?.scriptURL === SCRIPT) await registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix(new URL('.', SCRIPT).href)));
  await Promise.all(ours.map((name) => caches.delete(name)));
  location.reload();
}
