import type { home as english } from '../en/home.js';

export const home: typeof english = {
  language: '言語',
  languageFailed: '言語を読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
  tagline: '艦隊を隠し、先に敵を見つけ出せ。',
  presetHints: {
    standard: '1ターン1発。命中すると艦名がわかります。',
    classic: 'ボードゲーム版。長い艦5隻で1ターン1発。',
    'sea-battle': '10隻を離して配置。命中でもう1発。',
    salvo: '毎ターン、残っている艦の数だけ撃ちます。',
  },
  wayHints: {
    invite: 'リンクを送るか、QRコードを見せます。',
    stranger: '同じルールを選んだ人と対戦します。',
  },
  pressAgain: (cell) => `もう一度押すと${cell}を選びます。矢印キーで狙いを変えられます。`,
  unfit: (why) => `艦隊の配置がこのルールに合わなくなりました。${why}`,
  hideRow: 'この一覧から隠す',
  hiddenRow: '非表示',
  turnOf: (name) => `${name}の番`,
  share: '共有',
  qrCode: '読み取り用のQRコード',
  scanCode: 'このコードを読み取ってもらっても参加できます。',
  friendJoined: '相手が来ました',
  notifyMe: '自分の番になったら通知',
  notifyBlocked: 'ブラウザーがこのサイトの通知をブロックしています。設定で許可してください。',
};
