import type { club as english } from '../en/club.js';

export const club: typeof english = {
  club: {
    lobby: 'Лобби',
    invitation: 'Вызовы, текущие игры, рейтинг.',
    standings: 'Таблица',
    challenges: 'Открытые вызовы',
    games: 'Идут сейчас',
    post: 'Бросить вызов',
    clock: 'Часы',
    yours: 'Ваш вызов',
    gone: 'Уже нет',
    empty: 'Никто не ждёт игры.',
    more: 'Показать ещё',
    retry: 'Повторить',
    noName: 'Без имени',
    bot: 'бот',
    provisional: 'предварительный',
    rank: 'Место',
    player: 'Игрок',
    rating: 'Рейтинг',
    unrated: 'Рейтинговых игр пока нет. Игра из лобби идёт в рейтинг, если у обоих есть имена.',
    recent: 'Рейтинговые игры',
    expired: 'Уже не хранится',
    unknownPlayer: 'Такого игрока нет.',
  },
};
