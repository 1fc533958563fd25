import type { name as english } from '../en/name.js';

export const name: typeof english = {
  name: {
    title: '你的名字',
    invitation: '名字可有可无。有了名字，别人能认出你，你也会有等级分。',
    take: '使用这个名字',
    change: '修改名字',
    saved: '已保存。',
    playingAs: (name) => `你的名字是 ${name}`,
    remove: '删除名字',
    removeSure: '永久删除这个名字及其等级分？',
    carry: '在其他设备上使用',
    show: '显示代码',
    hide: '隐藏代码',
    warning: '代码是名字的钥匙：谁拿到它，谁就能以你的身份游戏。请留好备份，不要给别人看。',
    replace: '更换代码',
    replaceSure: '更换代码？你的其他设备将需要新代码。',
    enter: '其他设备上的代码',
    use: '使用代码',
    badCode: '这不是本服务器的代码。代码由 28 个字母和数字组成。',
    adopt: (name) => `在这台设备上以 ${name} 的身份游戏？`,
    forgets: (name) => `设备将忘记 ${name}，只有用它的代码才能找回。`,
    lapsed: (name) => `${name} 的代码已更换，或名字已删除。你可以不用名字继续玩。`,
    challenge: '公开挑战',
    listed: '你的挑战已在大厅中。',
    ratingChange: (before, after) => `等级分 ${before} → ${after}`,
  },
};
