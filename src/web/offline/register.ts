import { signal } from '@preact/signals';
import type { Standing } from './release.js';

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
  void lookForNewVersion();
}

function askStanding(): void {
  const { controller } = navigator.serviceWorker;
  // Until ours is installed, the page may be under the worker of a folder above.
  if (controller?.scriptURL !== SCRIPT) return;
  const scripts = [...document.querySelectorAll<HTMLScriptElement>('script[src^="./"]')];
  const styles = [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet][href^="./"]')];
  controller.postMessage([...scripts.map(({ src }) => src), ...styles.map(({ href }) => href)]);
}

async function lookForNewVersion(): Promise<void> {
  try {
    // Registering again costs nothing, and repeats a first install that failed.
    const registration = await navigator.serviceWorker.register(SCRIPT);
    await registration.update();
  } catch {
    // There is no network, or the browser refuses service workers. The page works as it is.
  }
}
