import type { twoPlayers as english } from '../en/two-players.js';

export const twoPlayers: typeof english = {
  twoPlayers: {
    title: 'Zu zweit',
    description: 'Abwechselnd an diesem Bildschirm. Ein Sichtschutz verbirgt die Flotten.',
    passTo: (name) => `Weiter an ${name}`,
    toPlace: (name, other) => `${name} stellt die Flotte auf. ${other}, bitte wegschauen.`,
    toFire: (name, other) => `${name} schießt jetzt. ${other}, bitte wegschauen.`,
    uncover: (name) => `Ich bin ${name}`,
    yourName: 'Dein Name',
    notOver: 'Die Analyse öffnet sich erst nach dem Spiel, denn sie zeigt beide Flotten.',
  },
};
