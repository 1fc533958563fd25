import type { twoPlayers as english } from '../en/two-players.js';

export const twoPlayers: typeof english = {
  twoPlayers: {
    title: 'À deux',
    description: 'Chacun son tour sur cet écran. Un cache masque chaque flotte à l’autre.',
    passTo: (name) => `Passer à ${name}`,
    toPlace: (name, other) => `${name} place sa flotte. ${other}, ne regardez pas.`,
    toFire: (name, other) => `${name} va tirer. ${other}, ne regardez pas.`,
    uncover: (name) => `Je suis ${name}`,
    yourName: 'Votre nom',
    notOver: 'L’analyse s’ouvre à la fin de la partie, car elle montre les deux flottes.',
  },
};
