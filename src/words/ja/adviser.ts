import type { adviser as english } from '../en/adviser.js';

export const adviser: typeof english = {
  adviser: {
    title: '参謀',
    invitation: '紙や盤で対戦中？参謀に相談',
    about: '紙や盤で対戦しながら、相手の答えを入力してください。艦がいそうな場所と、撃つべきマスを示します。',
    begin: '相談を始める',
    begun: '紙や盤での対戦',
    letterRows: '市販のゲームと同じく行を英字にする',
    thinking: '考え中…',
    fireAt: (cells) => `${cells}を撃ちましょう`,
    toReport: (cells) => `未入力：${cells}`,
    allSunk: (shots) => `${shots}発で全艦を撃沈しました。`,
    noOdds: 'この局面の確率は計算できません。',
    answerFor: (cell) => `${cell}の答え（別のマスも選べます）`,
    outcomes: { miss: 'はずれ', hit: '命中', sunk: '撃沈' },
    whichShip: (answer) => `${answer}：どの艦？`,
    notTold: '不明',
    noted: (answer) => `「${answer}」を記録しました。`,
    volley: '斉射の弾数',
    afloat: (ships) => `残存：${ships}`,
    contradicts: (answer, earlier, several) =>
      `「${answer}」は「${earlier}」${several ? 'の組み合わせ' : ''}と矛盾します。`,
    neverTrue: (answer) => `これまでの答えにかかわらず、「${answer}」はありえません。`,
    notNoted: '記録していません。',
    inConflict: '矛盾あり',
    takeBack: (answer) => `「${answer}」を取り消す`,
    tookBack: (answers) => `「${answers}」を取り消しました。`,
    afresh: '最初から',
    afreshSure: '答えを消して最初からやり直しますか？',
  },
};
