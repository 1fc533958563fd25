import type { puzzleHints as english } from '../en/puzzle-hints.js';

export const puzzleHints: typeof english = {
  hints: {
    row: (number) => `ligne ${number}`,
    column: (letter) => `colonne ${letter}`,
    ship: (cells) => `navire en ${cells}`,
    water: (cells) => `eau en ${cells}`,
    step: (why, what) => `${why}\u00a0: ${what}.`,
    wrong: (cell) => `La case ${cell} est mal marquée.`,
    reveal: (what) => `La déduction ne suffit plus, une case est donc révélée\u00a0: ${what}.`,
    look: {
      cell: (cell) => `Regardez ${cell}.`,
      line: (line) => `Regardez la ${line}.`,
      length: (length) => `Regardez où tient un navire de longueur ${length} sans dépasser les comptes.`,
      over: (cell) => `Regardez quels navires peuvent couvrir ${cell} sans dépasser les comptes.`,
    },
    why: (why) => `${why}.`,
    so: (what) => `Donc\u00a0: ${what}.`,
    rules: {
      piece: (cell) => `La forme de la pièce en ${cell} fixe ses voisines`,
      corners: (cell) => `Aucun navire ne touche les coins de la case ${cell}`,
      reach: (cell) => `Quel que soit le navire qui passe par ${cell}, certaines cases restent les mêmes`,
      'line-full': (line, count) => `La ${line} ${count === 0 ? 'n’a aucun navire' : 'a toutes ses cases de navire'}`,
      'line-short': (line, count) => `Pour atteindre ${count}, la ${line} a besoin de toutes ses cases libres`,
      'one-spare': (line, count) =>
        `Pour atteindre ${count}, la ${line} ne peut perdre qu’une case libre, donc aucun navire ne peut en toucher deux`,
      'only-place': (length) => `Vu les comptes, il reste juste la place pour les navires de longueur ${length}`,
      common: (length) => `Où que soient les navires de longueur ${length}, certaines cases restent les mêmes`,
      'no-fit': (lengths) => `Aucun navire restant (longueur ${lengths}) n’y tient sans dépasser les comptes`,
      'all-found': 'Tous les navires sont trouvés',
      refuted: 'C’est donc l’inverse',
    },
    suppose: {
      ship: (cell) => `Supposons un navire en ${cell}.`,
      water: (cell) => `Supposons de l’eau en ${cell}.`,
      single: (cell) => `Supposons un navire d’une case en ${cell}.`,
      berth: (first, last) => `Supposons un navire entier entre ${first} et ${last}.`,
    },
    but: (clash) => `Mais alors ${clash}.`,
    among: (why, places) => `${why} (${places})`,
    rulesOut: (why, place) => `${why} Cela exclut ${place}.`,
    cross: (length, place, clash) =>
      `Un navire de longueur ${length} ne peut pas être en ${place}, car alors ${clash}.`,
    fewPlaces: (length, ships, places) =>
      `il ne reste que ${places} ${places === 1 ? 'place' : 'places'} pour ${ships} navires de longueur ${length}`,
    blocked: (lines) => `Les chiffres ne permettent plus assez de cases de navire dans ${lines}.`,
    clashes: {
      'bad-piece': (cell) => `la pièce en ${cell} ne peut pas avoir sa forme`,
      touching: (cell) => `deux navires se touchent en ${cell}`,
      stranded: (cell) => `aucun navire restant ne peut couvrir ${cell} sans dépasser les comptes`,
      'line-over': (line, count) => `la ${line} dépasse son compte de ${count}`,
      'line-starved': (line, count) => `la ${line} ne peut pas atteindre ${count}`,
      'too-many': (length) => `il y a trop de navires de longueur ${length}`,
      'no-place': (length) => `un navire de longueur ${length} n’a plus de place`,
    },
  },
};
