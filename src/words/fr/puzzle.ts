import type { puzzle as english } from '../en/puzzle.js';
import { format } from './format.js';

export const puzzle: typeof english = {
  puzzle: {
    title: 'Énigme',
    daily: 'Énigme du jour',
    how: 'Trouvez la flotte. Chaque nombre compte les cases de navire de sa rangée. Les navires ne se touchent pas, même en diagonale.',
    keys: 'Les flèches déplacent. W\u00a0: eau, S\u00a0: navire, Suppr efface, R et C remplissent la ligne ou la colonne, U annule, H aide.',
    making: 'Préparation de l’énigme…',
    badLink: 'Ce lien ne contient pas d’énigme à solution unique.',
    size: 'Taille',
    level: 'Niveau',
    levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile', expert: 'Expert' },
    another: 'Autre énigme',
    share: 'Partager l’énigme',
    pen: 'Marquer comme',
    water: 'Eau',
    ship: 'Navire',
    apply: 'Marquer',
    restart: 'Effacer',
    restartQuestion: 'Effacer vos marques et vos indices, et recommencer cette énigme\u00a0?',
    unknown: 'inconnue',
    marked: 'navire',
    given: (piece) => `${piece}, case de départ`,
    pieces: {
      '~': 'eau',
      o: 'navire d’une case',
      '<': 'bout gauche',
      '>': 'bout droit',
      '^': 'bout du haut',
      v: 'bout du bas',
      m: 'milieu',
      '*': 'pièce de forme inconnue',
    },
    count: (line, found, count) => `${line}\u00a0: ${found} sur ${count}`,
    unsettled: (line, lacking, open) =>
      `Pas encore\u00a0: il faut à la ${line} ${lacking} de ses ${open} cases libres.`,
    overfull: (line, found, count) => `Trop de cases de navire\u00a0: la ${line} en a ${found} au lieu de ${count}.`,
    starved: (line, most, count) => `Trop d’eau\u00a0: la ${line} a de la place pour ${most}, et il en faut ${count}.`,
    toFind: (length) => `Longueur ${length}, à trouver`,
    found: (length) => `Longueur ${length}, trouvé`,
    notRight: 'Toutes les cases sont marquées, mais il y a une erreur. Un indice montrera où.',
    solved: 'Résolue\u00a0!',
    hintsTaken: (count) =>
      count === 0 ? 'Sans indice.' : `Avec ${format.count(count, { one: 'indice', other: 'indices' })}.`,
  },
};
