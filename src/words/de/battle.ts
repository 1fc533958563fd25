import type { battle as english } from '../en/battle.js';
import { format } from './format.js';

export const battle: typeof english = {
  sound: 'Ton',
  noShotsYet: 'Noch keine Schüsse.',
  shipSunk: (ship) => `${ship} versenkt!`,
  shipDamage: (hits, size) => `${hits} von ${size} getroffen`,
  namesakeHits: (hits) => `${format.count(hits, { one: 'weiterer', other: 'weitere' })} Treffer darunter`,
  unnamedHits: (hits) => `${hits} Treffer auf noch unbekannten Schiffen`,
  coach: 'Trainer',
  coachThinking: 'Die Schüsse werden geprüft …',
};
