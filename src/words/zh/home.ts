import type { home as english } from '../en/home.js';

export const home: typeof english = {
  language: '语言',
  languageFailed: '无法加载该语言。请检查网络，然后刷新页面。',
  tagline: '藏好你的舰队，抢先找到敌舰。',
  presetHints: {
    standard: '每回合一发，每次命中都会报出舰名。',
    classic: '桌游玩法：五艘长舰，每回合一发。',
    'sea-battle': '十艘舰互不相邻，命中可再打一发。',
    salvo: '每回合，你还剩几艘舰就打几发。',
  },
  wayHints: {
    invite: '发送链接，或出示二维码。',
    stranger: '与选了相同规则的人对战。',
  },
  pressAgain: (cell) => `再按一次选择 ${cell}，或用方向键瞄准。`,
  unfit: (why) => `你的舰队布局不再符合这些规则。${why}`,
  hideRow: '从列表中隐藏',
  hiddenRow: '已隐藏',
  turnOf: (name) => `轮到${name}`,
  share: '分享',
  qrCode: '供扫描的二维码',
  scanCode: '也可以让朋友扫描这个二维码。',
  friendJoined: '对手来了',
  notifyMe: '轮到我时通知我',
  notifyBlocked: '浏览器禁止了本站的通知。请在浏览器设置中允许。',
};
