import { computed, signal } from '@preact/signals';
import type { Words } from '../words/en.js';
import { lettered } from '../words/game.js';
import { type Language, LANGUAGE_CODES, LANGUAGES, preferredLanguage } from '../words/languages.js';
import { changeSettings, settings } from './settings.js';

const spoken = signal<{ language: Language; words: Words }>();
const chosen = computed(() => LANGUAGE_CODES.find((code) => code === settings.value.language));
const letterRows = computed(() => settings.value.letterRows ?? false);
const said = computed(() => lettered(spoken.value!.words, letterRows.value));

/** The language last asked for. One that arrives after a later choice is dropped. */
export const languageWanted = signal<Language>('en');

export const languageFailed = signal(false);

/** The sentences of the language in use, with the player's labels for cells. A component that reads them is drawn again when it changes. */
export function t(): Words {
  return said.value;
}

/** Nothing can be drawn before this. From then on the page follows a choice made in any tab. */
export async function loadLanguage(): Promise<void> {
  if (!(await speak(chosen.value ?? preferredLanguage(navigator.languages)))) {
    await speak('en');
    languageFailed.value = true;
  }
  let followed = chosen.value;
  chosen.subscribe((language) => {
    if (language && language !== followed) void speak(language);
    followed = language;
  });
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
