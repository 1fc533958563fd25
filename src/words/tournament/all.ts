import type { Language } from '../languages.js';
import { words as de } from './de.js';
import { type TournamentWords, words as en } from './en.js';
import { words as es } from './es.js';
import { words as fr } from './fr.js';
import { words as ja } from './ja.js';
import { words as pt } from './pt.js';
import { words as ru } from './ru.js';
import { words as zh } from './zh.js';

/** These come with the tournaments' screens, so that a first game does not wait for them. */
export const TOURNAMENT_WORDS: Record<Language, TournamentWords> = { en, zh, ru, es, de, fr, pt, ja };
