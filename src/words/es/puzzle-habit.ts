import type { puzzleHabit as english } from '../en/puzzle-habit.js';
import { format } from './format.js';

export const puzzleHabit: typeof english = {
  habit: {
    showTimer: 'Mostrar el reloj',
    hideTimer: 'Ocultar el reloj',
    newBest: '¡Tu mejor tiempo!',
    bestTimes: 'Mejores tiempos',
    bestRule: 'Solo cuenta la primera vez, y sin pistas.',
    streak: (days) => `Racha: ${format.count(days, { one: 'día', other: 'días' })}`,
    streakRule: 'La racha cuenta los puzles resueltos en su día.',
    earlier: 'Mes anterior',
    later: 'Mes siguiente',
    print: 'Imprimir',
    sheet: 'Hoja para una clase',
    sheetNote: 'Las soluciones van en páginas aparte. La dirección de esta página repite la misma hoja.',
    number: 'Puzles',
    others: 'Otros puzles',
    solutions: 'Soluciones',
    badSheet: (most, smallest, largest) => `Una hoja tiene de 1 a ${most} puzles, de ${smallest} a ${largest}.`,
    tooWide: (most) => `La página muestra puzles de hasta ${most} columnas.`,
    unopened: {
      none: 'El puzle de este enlace no tiene solución.',
      several: 'El puzle de este enlace tiene más de una solución.',
      unproved: 'El puzle de este enlace tarda demasiado en comprobarse.',
      day: 'Aún no hay puzle para ese día.',
    },
    lesson: 'Cómo se juega',
    offer: '¿Primera vez? Aprende en un minuto',
    stray: 'Ahí todavía no.',
    steps: {
      count:
        'Hay tres barcos ocultos. Cada número grande cuenta las casillas de barco de su línea. La fila 2 no tiene: toca su 0 para llenarla de agua.',
      piece:
        'La pieza de A3 es el extremo izquierdo de un barco, que sigue a la derecha. Toca B3 dos veces: una para agua, otra para barco.',
      apart:
        'La fila 3 ya tiene sus 2: el barco está entero. Los barcos no se tocan, ni en diagonal: marca agua a su alrededor.',
      fill: 'La fila 4 necesita una casilla de barco y solo queda D4. Toca el 1 de la fila para llenarla.',
      alone: 'Te toca: queda el barco de 3. Los números dicen dónde está.',
      done: '¡Has encontrado la flota! Si te atascas, una pista explica el siguiente paso.',
    },
  },
};
