import type { battle as english } from '../en/battle.js';
import { format } from './format.js';

const hitCount = (count: number): string => format.count(count, { one: 'acerto', other: 'acertos' });

export const battle: typeof english = {
  sound: 'Som',
  noShotsYet: 'Nenhum tiro ainda.',
  shipSunk: (ship) => `${ship} afundou!`,
  shipDamage: (hits, size) => `dano: ${hits} de ${size}`,
  namesakeHits: (hits) => `mais ${hitCount(hits)} entre estes`,
  unnamedHits: (hits) => `${hitCount(hits)} em navios não identificados`,
  coach: 'Treinador',
  coachThinking: 'Revendo os tiros…',
};
