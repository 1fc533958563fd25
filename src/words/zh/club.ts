import type { club as english } from '../en/club.js';

export const club: typeof english = {
  club: {
    lobby: '大厅',
    invitation: '公开挑战、观战、排行榜。',
    standings: '排行榜',
    challenges: '公开挑战',
    games: '可观战的对局',
    post: '发起挑战',
    clock: '时限',
    yours: '你的挑战',
    gone: '已结束',
    empty: '没有人在等待对局。',
    more: '显示更多',
    retry: '重试',
    noName: '无名',
    bot: '机器人',
    provisional: '暂定',
    rank: '名次',
    player: '玩家',
    rating: '等级分',
    unrated: '还没有计分对局。双方都有名字时，大厅的对局才计分。',
    recent: '计分对局',
    expired: '已不再保存',
    unknownPlayer: '没有这位玩家。',
  },
};
