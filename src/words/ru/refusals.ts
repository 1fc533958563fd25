import { LIMITS } from '../../game/rules.js';
import { type AnyRefusal, say, type Wording } from '../wording.js';
import { format, quoted, shotCount } from './format.js';
import { game } from './game.js';

const NOT_TAKEN = 'Сервер этого не принял.';

export const refusals: Wording<AnyRefusal> = {
  'ship-off-grid': ({ ship }) => `${game.ship(ship)} выходит за край поля.`,
  overlap: ({ ship, other }) => `${game.ship(ship)} и ${game.ship(other)} пересекаются.`,
  touching: ({ ship, other }) => `${game.ship(ship)} и ${game.ship(other)} соприкасаются, а это запрещено.`,
  'wrong-fleet': 'По этим правилам флот другой.',
  'already-placed': 'Флот уже расставлен.',
  'no-room': 'Флот не помещается на поле.',
  'too-crowded': 'Поле слишком тесное для расчёта. Увеличьте его или уберите часть кораблей.',

  'not-a-cell': ({ text }) => `${quoted(text)} — не клетка. Укажите столбец и строку, например D4.`,
  'not-one-cell': ({ text }) => `${quoted(text)} — не одна клетка. Укажите столбец и строку, например D4.`,
  'too-many-cells': ({ surplus }) =>
    `Лишних клеток: ${surplus.length}. Ввод ${quoted(surplus.join(' '))} отброшен, выстрела не было.`,
  'not-latin': ({ text }) => `${quoted(text)} — не клетка: столбцы обозначают латинскими буквами от A до Z.`,
  'two-readings': ({ text }) => `${quoted(text)} читается двояко, поэтому строка не принята. Пишите клетки так: B7 C8.`,
  'line-too-long': ({ most }) => `Предел символов в строке — ${format.number(most)}.`,
  'off-grid': ({ cell }) => `Клетка ${cell} за пределами поля.`,
  'already-shot': ({ cell }) => `В ${cell} уже стреляли.`,
  'called-twice': ({ cell }) => `Клетка ${cell} уже в этом залпе.`,
  'wrong-count': ({ expected }) => `В этот ход нужно сделать ${shotCount(expected)}.`,
  'not-started': 'Сначала нужно расставить оба флота.',
  'not-your-turn': 'Сейчас не ваш ход.',
  'game-over': 'Партия окончена.',
  'not-over': 'Партия ещё не окончена.',

  'no-opponent': 'Пока никто не присоединился.',
  'opponent-left': 'Соперник ушёл.',
  'cannot-claim': 'Победу можно засчитать, только если соперника давно нет.',
  'already-asked': 'Вы уже предложили реванш.',
  'phrases-only': 'С незнакомцами доступны только готовые фразы.',
  'chat-full': 'Лимит сообщений в этой партии исчерпан.',
  malformed: 'Это нельзя отправить. В сообщении должно быть от 1 до 200 печатных символов.',
  'wrong-token': 'Вы только зритель.',
  'too-many': 'Из вашей сети создано слишком много игр. Повторите через минуту.',
  'seat-taken': NOT_TAKEN,
  'key-reused': NOT_TAKEN,
  'turn-taken': 'Этот ход уже сделан на другом устройстве.',
  disconnected: 'Соединение закрыто.',

  'bad-rules': ({ field }) => {
    if (field === 'width' || field === 'height')
      return `Сторона поля — от ${LIMITS.minSide} до ${LIMITS.maxSide} клеток.`;
    if (field === 'fleet') return `Во флоте — от 1 до ${LIMITS.maxShips} кораблей.`;
    if (field.endsWith('.size')) return `Длина корабля — от 1 до ${LIMITS.maxSide} клеток.`;
    return field ? `Правило «${field}» не задано или неверно.` : 'Правила не заданы.';
  },
  'name-has-two-sizes': ({ ship }) => `Название «${game.ship(ship)}» носят корабли разной длины.`,
  'record-too-large': 'Запись не может быть больше 1 МиБ.',
  'not-json': 'Это не JSON: файл другого типа или обрезан.',
  'not-a-record': 'Это не запись партии в морской бой.',
  'newer-version': ({ version }) => `Это запись версии ${version}, из более новой игры. Чтобы открыть её, обновитесь.`,
  'bad-field': ({ field }) => `Поле «${field}» отсутствует или повреждено.`,
  'illegal-fleet': ({ seat, cause }) => `Флот на месте ${seat} нарушает правила. ${say<AnyRefusal>(refusals, cause)}`,
  'illegal-shot': ({ shot, cause }) => `Выстрел ${shot} нарушает правила. ${say<AnyRefusal>(refusals, cause)}`,
  'wrong-answer': ({ shot }) => `Выстрел ${shot} не сходится с расстановкой.`,
  'wrong-ending': 'Победитель или исход не сходится с выстрелами.',
};
