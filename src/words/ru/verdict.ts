import type { verdict as english } from '../en/verdict.js';
import { shotCount } from './format.js';

export const verdict: typeof english = {
  faults: {
    'known-empty': 'Корабли не соприкасаются, так что там было заведомо пусто.',
    'no-fit': 'Там не помещался ни один из оставшихся кораблей.',
    'left-wounded': 'Надо было добить раненый корабль.',
    'wrong-side': 'Раненый корабль скорее шёл в другую сторону.',
    bunched: 'Соседний выстрел того же залпа искал те же корабли.',
    cramped: 'Мало какие из возможных расстановок ставили туда корабль.',
  },
  verdicts: {
    needed: (shots, name) => `${name ?? 'Ваш итог'}: ${shotCount(shots)}.`,
    unfinished: (shots, more, name) => `${name ?? 'Ваш итог'}: ${shotCount(shots)}, оставалось примерно ${more}.`,
    split: (par, givenAway, luck) => {
      const given = `Норма — ${par}; впустую — ${givenAway || 'ни одного'}`;
      if (luck === 0) return `${given}, удача ни при чём.`;
      return luck > 0 ? `${given}, удача сберегла ${luck}.` : `${given}, невезение добавило ${-luck}.`;
    },
    both: (first, second) => `${first} ${second}`,
    itCost: (shots) => `Цена — около ${shots} выстрела.`,
  },
};
