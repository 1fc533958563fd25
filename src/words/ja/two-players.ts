import type { twoPlayers as english } from '../en/two-players.js';

export const twoPlayers: typeof english = {
  twoPlayers: {
    title: 'ふたりで対戦',
    description: 'この画面で交互に遊びます。交代中は艦隊を隠します。',
    passTo: (name) => `${name}に交代`,
    toPlace: (name, other) => `${name}が艦隊を配置します。${other}は見ないでください。`,
    toFire: (name, other) => `次は${name}が撃ちます。${other}は見ないでください。`,
    uncover: (name) => `${name}です`,
    yourName: 'あなたの名前',
    notOver: '振り返りには両方の艦隊が映るため、対戦が終わってから開けます。',
  },
};
