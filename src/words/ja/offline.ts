import type { offline as english } from '../en/offline.js';

export const offline: typeof english = {
  newVersion: { ready: '新しいバージョンがあります。対戦はそのまま残ります。', load: '更新' },
};
