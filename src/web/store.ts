import { computed, effect, signal } from '@preact/signals';
import type { Format } from '../storage/format.js';
import { Games, skillFormat, summaryFormat, volleyFormat, REVIEW_PLACE } from '../storage/games.js';
import { IndexedDbBackend } from '../storage/indexed-db-backend.js';
import type { LocalStorageMigration } from '../storage/local-storage.js';
import { MEMORY } from '../storage/memories.js';
import { NOTES } from '../storage/notes.js';
import { tournamentsAt } from '../storage/online.js';
import { PUZZLE_FORMATS } from '../storage/puzzles.js';
import { ruleSetFormat } from '../storage/rule-sets.js';
import { draftFormat, settingsFormat } from '../storage/settings.js';
import { Store } from '../storage/store.js';

/** Servers in two folders of one origin share the storage. This is the folder of the one that served the page. */
export const FOLDER = new URL('.', location.href).pathname;

export const store = new Store(new IndexedDbBackend('battleship'));
export const games = new Games(store);

/** Whether the browser has declined to promise that it keeps the storage. */
export const mayBeCleared = signal(false);

/** The formats that are read whole before the first screen is drawn. */
const SMALL_FORMATS: Format<unknown>[] = [
  skillFormat,
  volleyFormat,
  settingsFormat,
  draftFormat,
  ruleSetFormat,
  MEMORY,
  NOTES,
  REVIEW_PLACE,
  tournamentsAt(FOLDER),
  ...PUZZLE_FORMATS,
];

/** Storage that is full, blocked or damaged never stops the page. */
export async function openStore(): Promise<void> {
  // What fails here is copied at the next load.
  addEventListener('storage', () => void migrate().catch(() => undefined));
  await migrate().catch((cause: unknown) => (store.unreadable.value = { kind: '', id: '', code: 'failed', cause }));
  await Promise.all([store.load(...SMALL_FORMATS), games.open()]);
  // Leaving would lose what is only in memory, so the browser asks first.
  addEventListener('beforeunload', (leaving) => store.unsaved.value && leaving.preventDefault());
  // Room may have been made in another tab.
  addEventListener('focus', () => void store.retry());
  // Firefox asks the player, so this waits until there is a game to keep.
  const hasGames = computed(() => store.of(summaryFormat).entries().length > 0);
  effect(() => void (hasGames.value && askToPersist()));
}

async function askToPersist(): Promise<void> {
  // Over plain HTTP there is nobody to ask.
  mayBeCleared.value = !(isSecureContext && (await navigator.storage.persist().catch(() => false)));
}

let migration: LocalStorageMigration | undefined;

/** Only a browser that 1.0 or 1.1 wrote to fetches the code for it. */
async function migrate(): Promise<void> {
  if (localStorage.length === 0) return;
  const { LocalStorageMigration } = await import('../storage/local-storage.js');
  migration ??= new LocalStorageMigration(localStorage, store.backend, new URL(FOLDER, location.href));
  if (await migration.run()) store.unreadable.value = { kind: '', id: '', code: 'damaged' };
}
