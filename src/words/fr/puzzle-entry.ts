import type { puzzleEntry as english } from '../en/puzzle-entry.js';

export const puzzleEntry: typeof english = {
  entry: {
    title: 'Saisir une énigme',
    how: 'Tapez les nombres, en laissant vides ceux qui manquent. Choisissez ensuite une pièce et touchez sa case.',
    count: (line) => `Nombre de la ${line}`,
    flagged: (piece) => `${piece}, à vérifier`,
    checking: 'Vérification…',
    one: 'Une seule solution.',
    several: (cell) =>
      `Plusieurs solutions\u00a0: ${cell} peut être un navire ou de l’eau. Manque-t-il un nombre ou une pièce\u00a0?`,
    undecided: 'La recherche s’est arrêtée\u00a0: le nombre de solutions est inconnu.',
    none: 'Aucune solution. Vérifiez les nombres, les pièces et la flotte.',
    suspects: (cells) => `Aucune solution. Il y en aurait une sans l’une de ces pièces\u00a0: ${cells}.`,
    clash: (clash) => `Aucune solution\u00a0: avec ces données, ${clash}.`,
    sums: {
      rows: (total, fleet) => `Aucune solution\u00a0: les lignes totalisent ${total}, mais la flotte ${fleet}.`,
      columns: (total, fleet) => `Aucune solution\u00a0: les colonnes totalisent ${total}, mais la flotte ${fleet}.`,
    },
    play: 'Jouer',
    clearQuestion: 'Effacer toute votre saisie\u00a0?',
    longCounts: 'Tapez une espace ou une virgule avant et après un nombre de 10 ou plus.',
    replaceQuestion: 'Remplacer votre saisie par cette énigme\u00a0?',
    replace: 'Remplacer',
    paste: 'Coller une énigme',
    formats: 'Une adresse puzz.link, ou un fichier Bimaru, CSPLib ou Battleship',
    tooLong: (most) => `Le texte est trop long. La limite est de ${most} caractères.`,
    badFleet: (ships, length) => `Une flotte compte de 1 à ${ships} navires, de longueur 1 à ${length}.`,
    badSize: (columns, rows) => `La grille peut aller jusqu’à ${columns}×${rows}.`,
    atLine: (line, fault) => `Ligne ${line}\u00a0: ${fault}`,
    faults: {
      format: 'Ce n’est aucun de ces formats.',
      number: 'Un nombre est illisible.',
      missing: 'Il manque la ligne fleet, rows ou columns.',
      pieces: 'Les pièces données sont inconnues ou ne correspondent pas à la grille.',
      address: 'L’adresse est incomplète ou abîmée.',
      rules: 'Seuls les navires droits et les règles habituelles sont acceptés.',
    },
  },
};
