import type { twoPlayers as english } from '../en/two-players.js';

export const twoPlayers: typeof english = {
  twoPlayers: {
    title: 'Вдвоём',
    description: 'Ходите по очереди за одним экраном. Ширма скрывает флот от соперника.',
    passTo: (name) => `Дальше — ${name}`,
    toPlace: (name, other) => `${name} расставляет флот. ${other}, отвернитесь.`,
    toFire: (name, other) => `Стреляет ${name}. ${other}, отвернитесь.`,
    uncover: (name) => `Я — ${name}`,
    yourName: 'Ваше имя',
    notOver: 'Разбор откроется после партии: в нём видны оба флота.',
  },
};
