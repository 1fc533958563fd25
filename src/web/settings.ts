import { effect } from '@preact/signals';
import { changeSettingsIn, type Settings, settingsIn } from '../storage/settings.js';
import { store } from './store.js';

export const settings = {
  get value(): Settings {
    return settingsIn(store);
  },
};

export function changeSettings(change: Partial<Settings>): void {
  void changeSettingsIn(store, change);
}

export function switchTheme(): void {
  const browsers = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  changeSettings({ theme: (settings.value.theme ?? browsers) === 'dark' ? 'light' : 'dark' });
}

// The browser's own bar follows the theme too. Until one is chosen, the tags of index.html follow the browser.
effect(() => {
  const { theme } = settings.value;
  if (!theme) return;
  document.documentElement.className = theme;
  for (const tag of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]'))
    tag.media = tag.dataset.theme === theme ? 'all' : 'not all';
});
