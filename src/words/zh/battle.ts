import type { battle as english } from '../en/battle.js';

export const battle: typeof english = {
  sound: '音效',
  noShotsYet: '还没有开火。',
  shipSunk: (ship) => `${ship}被击沉！`,
  shipDamage: (hits, size) => `${size} 格中 ${hits} 格中弹`,
  namesakeHits: (hits) => `这几艘另中 ${hits} 发`,
  unnamedHits: (hits) => `${hits} 发命中了未知舰船`,
  coach: '教练',
  coachThinking: '正在复盘…',
};
