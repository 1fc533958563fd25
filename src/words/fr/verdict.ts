import type { verdict as english } from '../en/verdict.js';
import { format, shotCount } from './format.js';
import { has } from './game.js';

export const verdict: typeof english = {
  faults: {
    'known-empty': 'Les navires ne se touchent pas, la case était donc forcément vide.',
    'no-fit': 'Aucun navire à flot ne tenait là.',
    'left-wounded': 'Un navire touché restait à couler.',
    'wrong-side': 'Le navire touché allait plus probablement dans un autre sens.',
    bunched: 'Le tir voisin, dans la même salve, cherchait les mêmes navires.',
    cramped: 'Peu des placements possibles y mettaient un navire.',
  },
  verdicts: {
    needed: (shots, name) => `${has(name)} fini en ${shotCount(shots)}.`,
    unfinished: (shots, more, name) =>
      `${has(name)} fait ${shotCount(shots)}\u00a0; il en fallait encore environ ${more}.`,
    split: (par, givenAway, luck) => {
      const wasted = givenAway ? format.count(givenAway, { one: 'gaspillé', other: 'gaspillés' }) : 'rien de gaspillé';
      const given = `Le par est de ${par}\u00a0; ${wasted}`;
      if (luck === 0) return `${given}, sans chance ni malchance.`;
      return luck > 0
        ? `${given}, et la chance en a épargné ${luck}.`
        : `${given}, et la malchance en a coûté ${-luck}.`;
    },
    both: (first, second) => `${first} ${second}`,
    itCost: (shots) => `Coût en tirs\u00a0: environ ${shots}.`,
  },
};
