import type { game as english } from '../en/game.js';
import { shotCount } from './format.js';

// All are masculine, so they read the same as the object of a call: ранил Катер. Катер is the usual one-cell ship.
const SHIPS = new Map([
  ['Carrier', 'Авианосец'],
  ['Battleship', 'Линкор'],
  ['Cruiser', 'Крейсер'],
  ['Destroyer', 'Эсминец'],
  ['Submarine', 'Катер'],
]);

const YOU = 'Вы';

// A name stays in the nominative, with a verb in the present tense, which has no gender.
export const game: typeof english = {
  ship: (name) => SHIPS.get(name) ?? name.replace(/^Ship (\d+)$/, '$1-палубник'),
  presets: {
    standard: 'Стандарт: 10 кораблей',
    classic: 'Классика: 5 кораблей',
    'sea-battle': 'Школьные: с зазором',
    salvo: 'Сальво: залпы',
    custom: 'Свои',
  },
  levels: { random: 'Новичок', hunter: 'Охотник', density: 'Тактик', expert: 'Эксперт', admiral: 'Адмирал' },
  levelHints: {
    random: 'Расставляет и стреляет наугад.',
    hunter: 'Ищет в шахматном порядке и добивает раненых.',
    density: 'Бьёт туда, где корабль вероятнее всего.',
    expert: 'Разгадывает вашу расстановку и хорошо прячется.',
    admiral: 'Думает дольше и помнит, где вы прячетесь и ищете.',
  },
  you: YOU,
  machine: 'Машина',
  person: 'Человек',
  bot: 'Бот',
  player: (number) => `Игрок\u00a0${number}`,
  opponent: 'Соперник',
  yourTurn: 'Ваш ход',
  aiming: (name) => `${name} целится…`,
  awaitingFleets: 'Ждём второй флот…',
  marks: { miss: 'мимо', hit: 'ранил', sunk: 'убил', empty: 'точно пусто', called: 'выбрано', unshot: 'не обстреляно' },
  advised: (cell, chance) => `Стреляйте в ${cell}: шанс ${chance}.`,
  allAdvisedCalled: 'Все лучшие клетки уже в вашем залпе.',
  about: (chance) => `около ${chance}`,
  resignSure: 'Сдаться в этой партии?',
  youWin: 'Вы победили!',
  wins: (name) => `Побеждает ${name}`,
  resigned: (name) => (name === YOU ? 'Вы сдались.' : `${name} сдаётся.`),
  forfeited: (name) => `${name}: техническое поражение.`,
  forfeits: {
    time: (name) => (name === YOU ? 'Ваше время вышло.' : `${name} проигрывает по времени.`),
    absence: (name) => (name === YOU ? 'Вы покинули игру.' : `${name} покидает игру.`),
  },
  tally: (shots, share) => `${shotCount(shots)}, ${share} в цель`,
  score: (score) => `Счёт ${score}`,
  switchNames: { touching: 'Касания', turns: 'Ходы', reveal: 'Названия кораблей' },
  switches: {
    touching: { true: 'Можно вплотную', false: 'Без касаний' },
    turns: { alternate: 'Один выстрел за ход', 'again-on-hit': 'Попал — стреляй ещё', salvo: 'По выстрелу на корабль' },
    reveal: { hit: 'Называют раненых', sunk: 'Называют убитых' },
  },
  shipSizes: (sizes) => `Корабли ${sizes}`,
  awaitingPlayers: 'Ждём игроков…',
  wellFought: 'Достойный бой.',
};
