import type { offline as english } from '../en/offline.js';

export const offline: typeof english = {
  newVersion: { ready: 'Há uma nova versão. Suas partidas serão mantidas.', load: 'Atualizar' },
};
