import type { puzzleHints as english } from '../en/puzzle-hints.js';

export const puzzleHints: typeof english = {
  hints: {
    row: (number) => `linha ${number}`,
    column: (letter) => `coluna ${letter}`,
    ship: (cells) => `navio em ${cells}`,
    water: (cells) => `água em ${cells}`,
    step: (why, what) => `${why}: ${what}.`,
    wrong: (cell) => `A marca em ${cell} está errada.`,
    reveal: (what) => `A dedução empacou, então uma casa é revelada: ${what}.`,
    look: {
      cell: (cell) => `Olhe para ${cell}.`,
      line: (line) => `Olhe para a ${line}.`,
      length: (length) => `Veja onde cabe um navio de tamanho ${length} sem passar dos números.`,
      over: (cell) => `Veja quais navios podem cobrir ${cell} sem passar dos números.`,
    },
    why: (why) => `${why}.`,
    so: (what) => `Logo: ${what}.`,
    rules: {
      piece: (cell) => `A forma da peça em ${cell} define as vizinhas`,
      corners: (cell) => `Nenhum navio encosta nos cantos de ${cell}`,
      reach: (cell) => `Seja qual for o navio que passa por ${cell}, algumas casas ficam iguais`,
      'line-full': (line, count) => `A ${line} ${count === 0 ? 'não tem navios' : 'já tem todas as casas de navio'}`,
      'line-short': (line, count) => `Para chegar a ${count}, a ${line} precisa de todas as casas livres`,
      'one-spare': (line, count) =>
        `Para chegar a ${count}, a ${line} só pode dispensar uma casa livre, então nenhum navio pode encostar em duas`,
      'only-place': (length) => `Pelos números, o espaço é exato para os navios de tamanho ${length}`,
      common: (length) => `Onde quer que fiquem os navios de tamanho ${length}, algumas casas ficam iguais`,
      'no-fit': (lengths) => `Nenhum dos navios restantes (tamanho ${lengths}) cabe ali sem passar dos números`,
      'all-found': 'Todos os navios foram encontrados',
      refuted: 'Logo, é o contrário',
    },
    suppose: {
      ship: (cell) => `Suponha que ${cell} seja navio.`,
      water: (cell) => `Suponha que ${cell} seja água.`,
      single: (cell) => `Suponha um navio de uma casa em ${cell}.`,
      berth: (first, last) => `Suponha um navio inteiro de ${first} a ${last}.`,
    },
    but: (clash) => `Mas aí ${clash}.`,
    among: (why, places) => `${why} (${places})`,
    rulesOut: (why, place) => `${why} Isso descarta ${place}.`,
    cross: (length, place, clash) => `Um navio de tamanho ${length} não pode ficar em ${place}, porque aí ${clash}.`,
    fewPlaces: (length, ships, places) =>
      `só ${places === 1 ? 'resta 1 lugar' : `restam ${places} lugares`} para ${ships} navios de tamanho ${length}`,
    blocked: (lines) => `Os números já não permitem casas de navio suficientes: ${lines}.`,
    clashes: {
      'bad-piece': (cell) => `a peça em ${cell} não pode ter a sua forma`,
      touching: (cell) => `dois navios se encostam em ${cell}`,
      stranded: (cell) => `nenhum navio restante pode cobrir ${cell} sem passar dos números`,
      'line-over': (line, count) => `as casas de navio da ${line} passam de ${count}`,
      'line-starved': (line, count) => `a ${line} não chega a ${count}`,
      'too-many': (length) => `sobram navios de tamanho ${length}`,
      'no-place': (length) => `um navio de tamanho ${length} fica sem lugar`,
    },
  },
};
