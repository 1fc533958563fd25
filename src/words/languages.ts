import type { Words } from './en.js';

/** Each language under its own name. It is loaded only when asked for. */
export const LANGUAGES = {
  en: { name: 'English', load: () => import('./en.js') },
  zh: { name: '中文', load: () => import('./zh.js') },
  ru: { name: 'Русский', load: () => import('./ru.js') },
  es: { name: 'Español', load: () => import('./es.js') },
  de: { name: 'Deutsch', load: () => import('./de.js') },
  fr: { name: 'Français', load: () => import('./fr.js') },
  pt: { name: 'Português', load: () => import('./pt.js') },
  ja: { name: '日本語', load: () => import('./ja.js') },
} satisfies Record<string, { name: string; load: () => Promise<{ words: Words }> }>;

export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The first that there is of a reader's language tags, such as `zh-CN`. */
export function preferredLanguage(tags: readonly string[]): Language {
  const known = tags.flatMap((tag) => LANGUAGE_CODES.filter((code) => code === tag.split('-')[0]));
  return known[0] ?? 'en';
}
