import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { workerFailed } from './background.js';

// The screens that a game does not need, kept out of the first load.

export const ReviewScreen = later(async () => (await import('./other-screens.js')).ReviewScreen);
export const AdviserScreen = later(async () => (await import('./other-screens.js')).AdviserScreen);
export const PuzzleScreen = later(async () => (await import('./other-screens.js')).PuzzleScreen);
export const EntryScreen = later(async () => (await import('./other-screens.js')).EntryScreen);
export const HistoryScreen = later(async () => (await import('./other-screens.js')).HistoryScreen);
export const MemoryScreen = later(async () => (await import('./other-screens.js')).MemoryScreen);
export const ClubScreen = later(async () => (await import('./other-screens.js')).ClubScreen);

function later<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  return (props) => {
    useEffect(() => {
      load()
        .then((screen) => (loaded.value = screen))
        .catch(() => (workerFailed.value = true));
    }, []);
    const Screen = loaded.value;
    return Screen ? <Screen {...props} /> : null;
  };
}
