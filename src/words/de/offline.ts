import type { offline as english } from '../en/offline.js';

export const offline: typeof english = {
  newVersion: { ready: 'Eine neue Version ist bereit. Deine Spiele bleiben erhalten.', load: 'Aktualisieren' },
};
