import type { puzzleEntry as english } from '../en/puzzle-entry.js';

export const puzzleEntry: typeof english = {
  entry: {
    title: 'Ввести задачу',
    how: 'Введите числа, а неизвестные оставьте пустыми. Затем выберите фигуру и нажмите на её клетку.',
    count: (line) => `Палуб ${line}`,
    flagged: (piece) => `${piece}, под вопросом`,
    checking: 'Проверяем…',
    one: 'Решение единственное.',
    several: (cell) => `Решений несколько: на ${cell} может быть и корабль, и вода. Не пропущено ли число или фигура?`,
    undecided: 'Поиск остановлен, число решений неизвестно.',
    none: 'Решений нет. Проверьте числа, фигуры и флот.',
    suspects: (cells) => `Решений нет. Решение нашлось бы без одной из этих фигур: ${cells}.`,
    clash: (clash) => `Решений нет: при таких условиях ${clash}.`,
    sums: {
      rows: (total, fleet) => `Решений нет: сумма по строкам — ${total}, а палуб во флоте — ${fleet}.`,
      columns: (total, fleet) => `Решений нет: сумма по столбцам — ${total}, а палуб во флоте — ${fleet}.`,
    },
    play: 'Решать',
    clearQuestion: 'Стереть всё введённое?',
    paste: 'Вставить задачу',
    formats: 'Адрес puzz.link или файл Bimaru, CSPLib или Battleship',
    tooLong: (most) => `Текст слишком длинный. Предел в знаках — ${most}.`,
    badFleet: (ships, length) => `Число кораблей — от 1 до ${ships}, длина — от 1 до ${length}.`,
    badSize: (columns, rows) => `Поле — не больше ${columns}×${rows}.`,
    atLine: (line, fault) => `Строка ${line}. ${fault}`,
    faults: {
      format: 'Формат не распознан.',
      number: 'Не удаётся прочитать число.',
      missing: 'Нет строки fleet, rows или columns.',
      pieces: 'Фигуры неизвестны или не подходят к полю.',
      address: 'Адрес обрезан или повреждён.',
      rules: 'Поддерживаются только прямые корабли и обычные правила.',
    },
  },
};
