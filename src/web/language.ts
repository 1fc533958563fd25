import { signal } from '@preact/signals';
import type { Words } from '../words/en/index.js';
import { type Language, LANGUAGES, preferredLanguage } from '../words/languages.js';
import { changeSettings, settings } from './storage/settings.js';

const spoken = signal<{ language: Language; words: Words }>();

/** The sentences of the language in use. A component that reads them is drawn again when it changes. */
export function t(): Words {
  return spoken.value!.words;
}

export function languageInUse(): Language {
  return spoken.value!.language;
}

/** Nothing can be drawn before this. */
export function loadLanguage(): Promise<void> {
  return speak(settings.value.language ?? preferredLanguage(navigator.languages));
}

export async function switchLanguage(language: Language): Promise<void> {
  await speak(language);
  changeSettings({ language });
}

async function speak(language: Language): Promise<void> {
  const { words } = await LANGUAGES[language].load();
  spoken.value = { language, words };
  document.documentElement.lang = words.format.locale;
  document.title = words.title;
}
