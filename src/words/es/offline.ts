import type { offline as english } from '../en/offline.js';

export const offline: typeof english = {
  newVersion: { ready: 'Hay una versión nueva. Tus partidas se conservan.', load: 'Actualizar' },
};
