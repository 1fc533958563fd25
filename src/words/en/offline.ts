export const offline = {
  newVersion: { ready: 'A new version is ready. Your games are kept.', load: 'Update' },
};
