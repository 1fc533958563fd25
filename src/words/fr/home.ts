import type { home as english } from '../en/home.js';

export const home: typeof english = {
  language: 'Langue',
  languageFailed: 'Impossible de charger cette langue. Vérifiez la connexion, puis rechargez la page.',
  tagline: 'Cachez votre flotte. Coulez l’autre.',
  presetHints: {
    standard: 'Un tir par tour, et tout navire touché est nommé.',
    classic: 'Le jeu de société\u00a0: cinq longs navires, un tir par tour.',
    'sea-battle': 'Dix navires sans contact. Qui touche rejoue.',
    salvo: 'À chaque tour, un tir par navire qu’il vous reste.',
  },
  wayHints: {
    invite: 'Envoyez un lien ou montrez un code QR.',
    stranger: 'Affrontez qui veut les mêmes règles.',
  },
  pressAgain: (cell) => `Appuyez de nouveau pour choisir ${cell}, ou visez avec les flèches.`,
  unfit: (why) => `Votre flotte ne respecte plus ces règles. ${why}`,
  hideRow: 'Masquer de cette liste',
  hiddenRow: 'Masqué',
  turnOf: (name) => `${name} joue`,
  share: 'Partager',
  qrCode: 'Code QR à scanner',
  scanCode: 'Ou faites scanner ce code.',
  friendJoined: 'Votre adversaire est là',
  notifyMe: 'Me prévenir quand c’est à moi',
  notifyBlocked: 'Le navigateur bloque les notifications de ce site. Autorisez-les dans ses réglages.',
};
