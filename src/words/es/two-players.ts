import type { twoPlayers as english } from '../en/two-players.js';

export const twoPlayers: typeof english = {
  twoPlayers: {
    title: 'Dos jugadores',
    description: 'Por turnos en esta pantalla. Una cortina oculta cada flota al rival.',
    passTo: (name) => `Pasar a ${name}`,
    toPlace: (name, other) => `${name} coloca su flota. ${other}, no mires.`,
    toFire: (name, other) => `Ahora dispara ${name}. ${other}, no mires.`,
    uncover: (name) => `Soy ${name}`,
    yourName: 'Tu nombre',
    notOver: 'El análisis se abre al acabar la partida, porque muestra las dos flotas.',
  },
};
