import type { puzzleHints as english } from '../en/puzzle-hints.js';

export const puzzleHints: typeof english = {
  hints: {
    row: (number) => `fila ${number}`,
    column: (letter) => `columna ${letter}`,
    ship: (cells) => `barco en ${cells}`,
    water: (cells) => `agua en ${cells}`,
    step: (why, what) => `${why}: ${what}.`,
    wrong: (cell) => `La casilla ${cell} está mal marcada.`,
    reveal: (what) => `La deducción no da para más, así que se revela una casilla: ${what}.`,
    look: {
      cell: (cell) => `Fíjate en ${cell}.`,
      line: (line) => `Fíjate en la ${line}.`,
      length: (length) => `Mira dónde cabe un barco de longitud ${length} sin pasarse de los números.`,
      over: (cell) => `Mira qué barcos pueden cubrir ${cell} sin pasarse de los números.`,
    },
    why: (why) => `${why}.`,
    so: (what) => `Por tanto: ${what}.`,
    rules: {
      piece: (cell) => `La forma de la pieza de ${cell} decide sus vecinas`,
      corners: (cell) => `Ningún barco toca las esquinas de ${cell}`,
      reach: (cell) => `Sea cual sea el barco que pase por ${cell}, algunas casillas quedan igual`,
      'line-full': (line, count) =>
        `La ${line} ${count === 0 ? 'no tiene barcos' : 'ya tiene todas sus casillas de barco'}`,
      'line-short': (line, count) => `Para llegar a ${count}, la ${line} necesita todas sus casillas libres`,
      'one-spare': (line, count) =>
        `Para llegar a ${count}, a la ${line} solo le sobra una casilla libre, así que ningún barco puede tocar dos`,
      'only-place': (length) => `Según los números, queda el sitio justo para los barcos de longitud ${length}`,
      common: (length) => `Estén donde estén los barcos de longitud ${length}, algunas casillas quedan igual`,
      'no-fit': (lengths) =>
        `Ninguno de los barcos que quedan (longitud ${lengths}) cabe ahí sin pasarse de los números`,
      'all-found': 'Ya están todos los barcos',
      refuted: 'Así que es al revés',
    },
    suppose: {
      ship: (cell) => `Supón que ${cell} es barco.`,
      water: (cell) => `Supón que ${cell} es agua.`,
      single: (cell) => `Supón que en ${cell} hay un barco de una casilla.`,
      berth: (first, last) => `Supón que hay un barco entero de ${first} a ${last}.`,
    },
    but: (clash) => `Pero entonces ${clash}.`,
    among: (why, places) => `${why} (${places})`,
    rulesOut: (why, place) => `${why} Eso descarta ${place}.`,
    cross: (length, place, clash) =>
      `Un barco de longitud ${length} no puede ir en ${place}, porque entonces ${clash}.`,
    fewPlaces: (length, ships, places) =>
      `solo ${places === 1 ? 'queda 1 sitio' : `quedan ${places} sitios`} para ${ships} barcos de longitud ${length}`,
    blocked: (lines) => `Los números ya no admiten suficientes casillas de barco en ${lines}.`,
    clashes: {
      'bad-piece': (cell) => `la pieza de ${cell} no puede tener su forma`,
      touching: (cell) => `dos barcos se tocan en ${cell}`,
      stranded: (cell) => `ninguno de los barcos que quedan puede cubrir ${cell} sin pasarse de los números`,
      'line-over': (line, count) => `las casillas de barco de la ${line} pasan de ${count}`,
      'line-starved': (line, count) => `la ${line} no puede llegar a ${count}`,
      'too-many': (length) => `sobran barcos de longitud ${length}`,
      'no-place': (length) => `un barco de longitud ${length} se queda sin sitio`,
    },
  },
};
