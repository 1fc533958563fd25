import type { battle as english } from '../en/battle.js';

export const battle: typeof english = {
  sound: 'サウンド',
  noShotsYet: 'まだ砲撃はありません。',
  shipSunk: (ship) => `${ship}、撃沈！`,
  shipDamage: (hits, size) => `${size}マス中${hits}マス被弾`,
  namesakeHits: (hits) => `このいずれかにさらに${hits}発命中`,
  unnamedHits: (hits) => `艦名不明の命中${hits}発`,
  coach: 'コーチ',
  coachThinking: '砲撃を振り返っています…',
};
