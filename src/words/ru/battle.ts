import type { battle as english } from '../en/battle.js';
import { format } from './format.js';

const hitCount = (count: number): string =>
  format.count(count, { one: 'попадание', few: 'попадания', many: 'попаданий', other: 'попадания' });

export const battle: typeof english = {
  sound: 'Звук',
  noShotsYet: 'Выстрелов пока нет.',
  shipSunk: (ship) => `${ship} идёт ко дну!`,
  shipDamage: (hits, size) => `подбито ${hits} из ${size}`,
  namesakeHits: (hits) => `ещё ${hitCount(hits)} в них`,
  unnamedHits: (hits) => `${hitCount(hits)} в неопознанные корабли`,
  coach: 'Тренер',
  coachThinking: 'Разбираем выстрелы…',
};
