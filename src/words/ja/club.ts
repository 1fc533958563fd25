import type { club as english } from '../en/club.js';

export const club: typeof english = {
  club: {
    lobby: 'ロビー',
    invitation: '対戦募集、観戦、ランキング。',
    standings: 'ランキング',
    challenges: '対戦募集',
    games: '観戦できる対戦',
    post: '対戦を募集する',
    clock: '持ち時間',
    yours: 'あなたの募集',
    gone: '終了',
    empty: '対戦を待っている人はいません。',
    more: 'もっと見る',
    retry: '再試行',
    noName: '名前なし',
    bot: 'ボット',
    provisional: '暫定',
    rank: '順位',
    player: 'プレイヤー',
    rating: 'レート',
    unrated: 'レート戦はまだありません。ロビーの対戦は、両者に名前があればレート戦になります。',
    recent: 'レート戦',
    expired: '保存期間終了',
    unknownPlayer: 'そのプレイヤーはいません。',
  },
};
