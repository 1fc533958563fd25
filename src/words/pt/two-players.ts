import type { twoPlayers as english } from '../en/two-players.js';

export const twoPlayers: typeof english = {
  twoPlayers: {
    title: 'Dois jogadores',
    description: 'Um de cada vez nesta tela. Uma cortina esconde cada frota do outro.',
    passTo: (name) => `Passar para ${name}`,
    toPlace: (name, other) => `${name} posiciona a frota. ${other}, não olhe.`,
    toFire: (name, other) => `Agora ${name} atira. ${other}, não olhe.`,
    uncover: (name) => `Sou ${name}`,
    yourName: 'Seu nome',
    notOver: 'A análise abre no fim da partida, pois mostra as duas frotas.',
  },
};
