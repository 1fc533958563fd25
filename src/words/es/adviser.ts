import type { adviser as english } from '../en/adviser.js';
import { shotCount } from './format.js';

export const adviser: typeof english = {
  adviser: {
    title: 'Consejero',
    invitation: '¿Juegas en un tablero real? Pide consejo',
    about: 'Juega en un tablero real y anota cada respuesta. Verás dónde puede haber barcos y adónde disparar.',
    begin: 'Empezar',
    begun: 'Tus tableros reales',
    letterRows: 'Letras en las filas, como en el juego de mesa',
    thinking: 'Pensando…',
    fireAt: (cells) => `Dispara a ${cells}`,
    toReport: (cells) => `Falta anotar: ${cells}`,
    allSunk: (shots) => `Toda la flota hundida en ${shotCount(shots)}.`,
    noOdds: 'No hay probabilidades para esta posición.',
    answerFor: (cell) => `Responde por ${cell} o toca otra casilla`,
    outcomes: { miss: 'Agua', hit: 'Tocado', sunk: 'Hundido' },
    whichShip: (answer) => `${answer}: ¿qué barco?`,
    notTold: 'No lo dijo',
    noted: (answer) => `Anotado: ${answer}.`,
    volley: 'Disparos de tu andanada',
    afloat: (ships) => `A flote: ${ships}`,
    contradicts: (answer, earlier, several) =>
      `«${answer}» contradice ${several ? 'el conjunto de' : 'la respuesta'} ${earlier}.`,
    neverTrue: (answer) => `«${answer}» es imposible, sean cuales sean las respuestas anteriores.`,
    notNoted: 'No se ha anotado.',
    inConflict: 'en conflicto',
    takeBack: (answer) => `Retirar ${answer}`,
    tookBack: (answers) => `Has retirado ${answers}.`,
    afresh: 'Reiniciar',
    afreshSure: '¿Olvidar estas respuestas y empezar de nuevo?',
  },
};
