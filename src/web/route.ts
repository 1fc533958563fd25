import { signal } from '@preact/signals';

// Routes live after the #, so that the page works from any static host.
const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/');

/** `#/play/abc` is `['play', 'abc']`. */
export const route = signal(read());
addEventListener('hashchange', () => (route.value = read()));

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Changes the address, so that a reload comes back here, without changing the screen. */
export function rename(path: string): void {
  history.replaceState(null, '', `#/${path}`);
}

/** Goes on to another screen, leaving no step for the Back button. */
export function replace(path: string): void {
  location.replace(`#/${path}`);
}
