import type { verdict as english } from '../en/verdict.js';
import { shotCount } from './format.js';

export const verdict: typeof english = {
  faults: {
    'known-empty': 'Schiffe berühren sich nie, also musste das Feld leer sein.',
    'no-fit': 'Dort passte keines der übrigen Schiffe.',
    'left-wounded': 'Ein getroffenes Schiff war noch zu versenken.',
    'wrong-side': 'Das getroffene Schiff lag eher in einer anderen Richtung.',
    bunched: 'Der Schuss daneben in derselben Salve suchte dieselben Schiffe.',
    cramped: 'Nur wenige mögliche Aufstellungen hatten dort ein Schiff.',
  },
  verdicts: {
    needed: (shots, name) => `${name ? `${name} hat` : 'Du hast'} ${shotCount(shots)} gebraucht.`,
    unfinished: (shots, more, name) =>
      `${name ? `${name} hat` : 'Du hast'} ${shotCount(shots)} abgegeben, es ${more === 1 ? 'fehlte' : 'fehlten'} etwa ${more}.`,
    split: (par, givenAway, luck) => {
      const given = `Par ist ${par}; ${givenAway || 'nichts'} verschenkt`;
      if (luck === 0) return `${given}, weder Glück noch Pech.`;
      return luck > 0 ? `${given}, ${luck} durch Glück gespart.` : `${given}, ${-luck} durch Pech verloren.`;
    },
    both: (first, second) => `${first} ${second}`,
    itCost: (shots) => `Das kostete etwa ${shots} Schüsse.`,
  },
};
