import type { battle as english } from '../en/battle.js';
import { format } from './format.js';

const hitCount = (count: number): string => format.count(count, { one: 'impacto', other: 'impactos' });

export const battle: typeof english = {
  sound: 'Sonido',
  noShotsYet: 'Aún no hay disparos.',
  shipSunk: (ship) => `¡${ship} a pique!`,
  shipDamage: (hits, size) => `daño: ${hits} de ${size}`,
  namesakeHits: (hits) => `${hitCount(hits)} más entre estos`,
  unnamedHits: (hits) => `${hitCount(hits)} en barcos sin identificar`,
  coach: 'Entrenador',
  coachThinking: 'Repasando los disparos…',
};
