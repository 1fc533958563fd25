import type { offline as english } from '../en/offline.js';

export const offline: typeof english = {
  newVersion: { ready: 'Une nouvelle version est prête. Vos parties sont conservées.', load: 'Mettre à jour' },
};
