import type { offline as english } from '../en/offline.js';

export const offline: typeof english = {
  newVersion: { ready: 'Готова новая версия. Ваши партии сохранятся.', load: 'Обновить' },
};
