import { signal } from '@preact/signals';
import type { Words } from '../words/en/index.js';
import { type Language, LANGUAGES, preferredLanguage } from '../words/languages.js';
import { changeSettings, settings } from './storage/settings.js';

const spoken = signal<{ language: Language; words: Words }>();

/** The language last asked for. One that arrives after a later choice is dropped. */
export const languageWanted = signal<Language>('en');

export const languageFailed = signal(false);

/** The sentences of the language in use. A component that reads them is drawn again when it changes. */
export function t(): Words {
  return spoken.value!.words;
}

/** Nothing can be drawn before this. */
export async function loadLanguage(): Promise<void> {
  if (await speak(settings.value.language ?? preferredLanguage(navigator.languages))) return;
  await speak('en');
  languageFailed.value = true;
}

export async function switchLanguage(language: Language): Promise<void> {
  if (await speak(language)) changeSettings({ language });
}

/** Answers whether the page now speaks it. */
async function speak(language: Language): Promise<boolean> {
  languageWanted.value = language;
  const loaded = await LANGUAGES[language].load().catch(() => undefined);
  if (languageWanted.value !== language) return false;
  languageFailed.value = !loaded;
  if (!loaded) {
    languageWanted.value = spoken.value?.language ?? 'en';
    return false;
  }
  spoken.value = { language, words: loaded.words };
  document.documentElement.lang = loaded.words.format.locale;
  return true;
}
