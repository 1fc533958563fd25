export const offline = {
  newVersion: { ready: '新版本已就绪，你的对局都会保留。', load: '更新' },
};
