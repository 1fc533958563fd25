import type { battle as english } from '../en/battle.js';
import { format } from './format.js';

const hitCount = (count: number): string => format.count(count, { one: 'impact', other: 'impacts' });

export const battle: typeof english = {
  sound: 'Son',
  noShotsYet: 'Aucun tir pour l’instant.',
  shipSunk: (ship) => `${ship}\u00a0: coulé\u00a0!`,
  shipDamage: (hits, size) => `dégâts\u00a0: ${hits} sur ${size}`,
  namesakeHits: (hits) => `${hitCount(hits)} de plus parmi eux`,
  unnamedHits: (hits) => `${hitCount(hits)} sur des navires non identifiés`,
  coach: 'Entraîneur',
  coachThinking: 'Examen des tirs…',
};
