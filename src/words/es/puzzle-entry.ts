import type { puzzleEntry as english } from '../en/puzzle-entry.js';

export const puzzleEntry: typeof english = {
  entry: {
    title: 'Introducir un puzle',
    how: 'Escribe los números y deja en blanco los que falten. Luego elige una pieza y toca su casilla.',
    count: (line) => `Número de la ${line}`,
    flagged: (piece) => `${piece}, en duda`,
    checking: 'Comprobando…',
    one: 'Solución única.',
    several: (cell) => `Varias soluciones: ${cell} puede ser barco o agua. ¿Falta un número o una pieza?`,
    undecided: 'La búsqueda se detuvo: no se sabe cuántas soluciones hay.',
    none: 'Sin solución. Revisa los números, las piezas y la flota.',
    suspects: (cells) => `Sin solución. La habría sin una de estas piezas: ${cells}.`,
    clash: (clash) => `Sin solución: con estos datos, ${clash}.`,
    sums: {
      rows: (total, fleet) => `Sin solución: las filas suman ${total}, pero la flota, ${fleet}.`,
      columns: (total, fleet) => `Sin solución: las columnas suman ${total}, pero la flota, ${fleet}.`,
    },
    play: 'Jugar',
    clearQuestion: '¿Borrar todo lo que has introducido?',
    paste: 'Pegar un puzle',
    formats: 'Una dirección de puzz.link o un archivo de Bimaru, CSPLib o Battleship',
    tooLong: (most) => `El texto es demasiado largo. El límite es de ${most} caracteres.`,
    badFleet: (ships, length) => `Una flota tiene de 1 a ${ships} barcos, de longitud 1 a ${length}.`,
    badSize: (columns, rows) => `El tablero puede ser de hasta ${columns}×${rows}.`,
    atLine: (line, fault) => `Línea ${line}: ${fault}`,
    faults: {
      format: 'No es ninguno de estos formatos.',
      number: 'No se puede leer un número.',
      missing: 'Falta la línea fleet, rows o columns.',
      pieces: 'Las piezas dadas son desconocidas o no encajan en la cuadrícula.',
      address: 'La dirección está incompleta o dañada.',
      rules: 'Solo se admiten barcos rectos y las reglas habituales.',
    },
  },
};
