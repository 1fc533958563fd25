import type { puzzleHints as english } from '../en/puzzle-hints.js';

export const puzzleHints: typeof english = {
  hints: {
    // A line comes with its preposition, so every sentence takes it in the same case.
    row: (number) => `в строке ${number}`,
    column: (letter) => `в столбце ${letter}`,
    ship: (cells) => `корабль на ${cells}`,
    water: (cells) => `вода на ${cells}`,
    step: (why, what) => `${why}: ${what}.`,
    wrong: (cell) => `Клетка ${cell} отмечена неверно.`,
    reveal: (what) => `Логика зашла в тупик, поэтому открываем клетку: ${what}.`,
    look: {
      cell: (cell) => `Посмотрите на ${cell}.`,
      line: (line) => `Посмотрите на клетки ${line}.`,
      length: (length) => `Посмотрите, где корабль длины ${length} встанет, не превысив чисел.`,
      over: (cell) => `Посмотрите, какие корабли накроют ${cell}, не превысив чисел.`,
    },
    why: (why) => `${why}.`,
    so: (what) => `Значит, ${what}.`,
    rules: {
      piece: (cell) => `Форма части корабля на ${cell} определяет соседние клетки`,
      corners: (cell) => `По диагонали от ${cell} кораблей быть не может`,
      reach: (cell) => `Какой бы корабль ни проходил через ${cell}, некоторые клетки одинаковы`,
      'line-full': (line, count) => (count === 0 ? `Кораблей ${line} нет` : `Палуб ${line} уже достаточно`),
      'line-short': (line, count) => `Чтобы набрать ${count} ${line}, нужны все свободные клетки`,
      'one-spare': (line, count) =>
        `Чтобы набрать ${count} ${line}, пропустить можно лишь одну свободную клетку, поэтому корабль не может касаться сразу двух`,
      'only-place': (length) => `С учётом чисел кораблям длины ${length} места хватает впритык`,
      common: (length) => `Где бы ни стояли корабли длины ${length}, некоторые клетки одинаковы`,
      'no-fit': (lengths) => `Ни один из оставшихся кораблей (длины ${lengths}) не встанет туда, не превысив чисел`,
      'all-found': 'Все корабли найдены',
      refuted: 'Значит, всё наоборот',
    },
    suppose: {
      ship: (cell) => `Допустим, на ${cell} корабль.`,
      water: (cell) => `Допустим, на ${cell} вода.`,
      single: (cell) => `Допустим, на ${cell} стоит однопалубный корабль.`,
      berth: (first, last) => `Допустим, от ${first} до ${last} стоит целый корабль.`,
    },
    but: (clash) => `Но тогда ${clash}.`,
    among: (why, places) => `${why} (${places})`,
    rulesOut: (why, place) => `${why} Место ${place} отпадает.`,
    cross: (length, place, clash) => `Корабль длины ${length} не может стоять на ${place}: тогда ${clash}.`,
    fewPlaces: (length, ships, places) =>
      `кораблей длины ${length} осталось ${ships}, а мест для них — только ${places}`,
    blocked: (lines) => `Числа не позволяют добавить столько палуб ${lines}.`,
    clashes: {
      'bad-piece': (cell) => `часть корабля на ${cell} не может иметь свою форму`,
      touching: (cell) => `на ${cell} соприкасаются два корабля`,
      stranded: (cell) => `ни один из оставшихся кораблей не накроет ${cell}, не превысив чисел`,
      'line-over': (line, count) => `палуб ${line} больше, чем ${count}`,
      'line-starved': (line, count) => `${line} не набрать ${count}`,
      'too-many': (length) => `кораблей длины ${length} слишком много`,
      'no-place': (length) => `кораблю длины ${length} нет места`,
    },
  },
};
