import type { twoPlayers as english } from '../en/two-players.js';

export const twoPlayers: typeof english = {
  twoPlayers: {
    title: '双人同屏',
    description: '两人轮流使用这块屏幕，换人时会遮住双方的舰队。',
    passTo: (name) => `交给${name}`,
    toPlace: (name, other) => `轮到${name} 布阵。请${other} 回避。`,
    toFire: (name, other) => `轮到${name} 开火。请${other} 回避。`,
    uncover: (name) => `我是${name}`,
    yourName: '你的名字',
    notOver: '复盘会显示双方的舰队，对局结束后才能打开。',
  },
};
