import type { verdict as english } from '../en/verdict.js';
import { shotCount } from './format.js';
import { subject } from './game.js';

export const verdict: typeof english = {
  faults: {
    'known-empty': 'Los barcos no se tocan, así que tenía que ser agua.',
    'no-fit': 'Ahí no cabía ningún barco a flote.',
    'left-wounded': 'Quedaba un barco tocado por rematar.',
    'wrong-side': 'Era más probable que el barco tocado siguiera en otra dirección.',
    bunched: 'El disparo vecino de la misma andanada buscaba los mismos barcos.',
    cramped: 'Pocas de las colocaciones posibles ponían un barco ahí.',
  },
  verdicts: {
    needed: (shots, name) => `${name ? `${subject(name)} necesitó` : 'Necesitaste'} ${shotCount(shots)}.`,
    unfinished: (shots, more, name) =>
      `${name ? `${subject(name)} hizo` : 'Hiciste'} ${shotCount(shots)}, a falta de aprox. ${more}.`,
    split: (par, givenAway, luck, name) => {
      const gave = name ? 'regaló' : 'regalaste';
      const given = `El par es ${par}; ${givenAway ? `${gave} ${givenAway}` : `no ${gave} nada`}`;
      if (luck === 0) return `${given} y la suerte no influyó.`;
      return luck > 0 ? `${given} y la suerte ahorró ${luck}.` : `${given} y la mala suerte costó ${-luck}.`;
    },
    both: (first, second) => `${first} ${second}`,
    itCost: (shots) => `Costó cerca de ${shots} disparos.`,
  },
};
