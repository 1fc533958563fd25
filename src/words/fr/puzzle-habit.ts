import type { puzzleHabit as english } from '../en/puzzle-habit.js';
import { format } from './format.js';

export const puzzleHabit: typeof english = {
  habit: {
    showTimer: 'Afficher le chrono',
    hideTimer: 'Masquer le chrono',
    newBest: 'Votre meilleur temps\u00a0!',
    bestTimes: 'Meilleurs temps',
    bestRule: 'Seule compte une première résolution sans indice.',
    streak: (days) => `Série\u00a0: ${format.count(days, { one: 'jour', other: 'jours' })}`,
    streakRule: 'La série compte les énigmes résolues le jour même.',
    earlier: 'Mois précédent',
    later: 'Mois suivant',
    print: 'Imprimer',
    sheet: 'Fiche pour une classe',
    sheetNote: 'Les solutions sont sur des pages à part. L’adresse de cette page redonne la même fiche.',
    number: 'Énigmes',
    others: 'Autres énigmes',
    solutions: 'Corrigé',
    badSheet: (most, smallest, largest) => `Une fiche contient de 1 à ${most} énigmes, de ${smallest} à ${largest}.`,
    tooWide: (most) => `La page affiche des énigmes de ${most} colonnes au plus.`,
    unopened: {
      none: 'L’énigme de ce lien n’a pas de solution.',
      several: 'L’énigme de ce lien a plusieurs solutions.',
      unproved: 'L’énigme de ce lien est trop longue à vérifier.',
      day: 'Il n’y a pas encore d’énigme pour ce jour.',
    },
    lesson: 'Comment jouer',
    offer: 'Première fois\u00a0? Apprenez en une minute',
    stray: 'Pas encore ici.',
    steps: {
      count:
        'Trois navires sont cachés. Chaque grand chiffre compte les cases de navire de sa rangée. La ligne 2 n’en a pas\u00a0: touchez son 0 pour la remplir d’eau.',
      piece:
        'La pièce en A3 est le bout gauche d’un navire, qui continue à droite. Touchez B3 deux fois\u00a0: d’abord l’eau, puis le navire.',
      apart:
        'La ligne 3 a ses 2 cases\u00a0: ce navire est entier. Les navires ne se touchent pas, même en diagonale\u00a0: marquez l’eau tout autour.',
      fill: 'Il faut une case de navire à la ligne 4, et seule D4 est libre. Touchez le 1 de la ligne.',
      alone: 'À vous\u00a0: il reste le navire de 3 cases. Les chiffres disent où il est.',
      done: 'Vous avez trouvé la flotte\u00a0! Si vous bloquez, un indice explique l’étape suivante.',
    },
  },
};
