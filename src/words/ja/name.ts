import type { name as english } from '../en/name.js';

export const name: typeof english = {
  name: {
    title: 'あなたの名前',
    invitation: '名前は任意です。付けると相手に表示され、レートが付きます。',
    take: 'この名前にする',
    change: '名前を変更',
    saved: '保存しました。',
    playingAs: (name) => `${name} としてプレイ中`,
    remove: '名前を削除',
    removeSure: 'この名前とレートを完全に削除しますか？',
    carry: '別の端末で使う',
    show: 'コードを表示',
    hide: 'コードを隠す',
    warning:
      'コードは名前の鍵です。知っている人は誰でもあなたとしてプレイできます。控えを取り、人には見せないでください。',
    replace: 'コードを再発行',
    replaceSure: 'コードを再発行しますか？ほかの端末には新しいコードが必要になります。',
    enter: '別の端末のコード',
    use: 'コードを使う',
    badCode: 'このサーバーのコードではありません。コードは英数字28文字です。',
    adopt: (name) => `この端末で ${name} としてプレイしますか？`,
    forgets: (name) => `${name} はこの端末から消えます。戻すにはそのコードが必要です。`,
    lapsed: (name) => `${name} のコードが再発行されたか、名前が削除されました。名前なしで続けられます。`,
    unsaved: (name) => `名前「${name}」をこの端末に保存できませんでした。ページを閉じる前にコードを書き留めてください：`,
    challenge: '対戦相手を募集中',
    listed: 'あなたの募集はロビーに出ています。',
    ratingChange: (before, after) => `レート ${before} → ${after}`,
  },
};
