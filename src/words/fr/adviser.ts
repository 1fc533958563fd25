import type { adviser as english } from '../en/adviser.js';
import { shotCount } from './format.js';

export const adviser: typeof english = {
  adviser: {
    title: 'Conseiller',
    invitation: 'Sur un vrai plateau\u00a0? Demandez conseil',
    about: 'Jouez sur un vrai plateau et notez chaque réponse. Il montre où les navires peuvent être, et où tirer.',
    begin: 'Commencer',
    begun: 'Vos vrais plateaux',
    letterRows: 'Des lettres pour les lignes, comme dans le jeu de société',
    thinking: 'Réflexion…',
    fireAt: (cells) => `Tirez en ${cells}`,
    toReport: (cells) => `Reste à noter\u00a0: ${cells}`,
    allSunk: (shots) => `Toute la flotte est coulée, en ${shotCount(shots)}.`,
    noOdds: 'Pas de probabilités pour cette position.',
    answerFor: (cell) => `Répondez pour ${cell}, ou touchez une autre case`,
    outcomes: { miss: 'À l’eau', hit: 'Touché', sunk: 'Coulé' },
    whichShip: (answer) => `${answer}\u00a0: quel navire\u00a0?`,
    notTold: 'Non précisé',
    noted: (answer) => `Noté\u00a0: ${answer}.`,
    volley: 'Tirs de votre salve',
    afloat: (ships) => `À flot\u00a0: ${ships}`,
    contradicts: (answer, earlier, several) =>
      `«\u00a0${answer}\u00a0» contredit ${several ? 'l’ensemble' : 'la réponse'} ${earlier}.`,
    neverTrue: (answer) => `«\u00a0${answer}\u00a0» est impossible, quelles que soient les réponses précédentes.`,
    notNoted: 'La réponse n’a pas été notée.',
    inConflict: 'en conflit',
    takeBack: (answer) => `Retirer ${answer}`,
    tookBack: (answers) => `Vous avez retiré ${answers}.`,
    afresh: 'Recommencer',
    afreshSure: 'Oublier ces réponses et recommencer\u00a0?',
  },
};
