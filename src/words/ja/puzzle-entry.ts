import type { puzzleEntry as english } from '../en/puzzle-entry.js';

export const puzzleEntry: typeof english = {
  entry: {
    title: 'パズルを入力',
    how: '数字を入力します。ない数字は空欄のままにします。次にピースを選び、そのマスをタップします。',
    count: (line) => `${line}の数字`,
    flagged: (piece) => `${piece}、要確認`,
    checking: '確認中…',
    one: '解は1つだけです。',
    several: (cell) => `解が複数あります。${cell}は艦にも海にもなります。数字やピースが抜けていませんか？`,
    undecided: '探索を打ち切ったため、解の数は不明です。',
    none: '解がありません。数字、ピース、艦隊を確認してください。',
    suspects: (cells) => `解がありません。次のピースのどれかを外すと解があります：${cells}。`,
    clash: (clash) => `解がありません。この条件では、${clash}。`,
    sums: {
      rows: (total, fleet) => `解がありません。行の合計は${total}ですが、艦隊は${fleet}マスです。`,
      columns: (total, fleet) => `解がありません。列の合計は${total}ですが、艦隊は${fleet}マスです。`,
    },
    play: '解く',
    clearQuestion: '入力した内容をすべて消しますか？',
    paste: 'パズルを貼り付け',
    formats: 'puzz.linkのURL、またはBimaru・CSPLib・Battleshipのファイル',
    tooLong: (most) => `テキストが長すぎます。上限は${most}文字です。`,
    badFleet: (ships, length) => `艦は1〜${ships}隻、長さは1〜${length}です。`,
    badSize: (columns, rows) => `盤面は${columns}×${rows}までです。`,
    atLine: (line, fault) => `${line}行目：${fault}`,
    faults: {
      format: 'どの形式にも当てはまりません。',
      number: '読めない数字があります。',
      missing: 'fleet、rows、columnsのいずれかの行がありません。',
      pieces: 'ピースが不明か、盤面に合いません。',
      address: 'URLが途中で切れているか、壊れています。',
      rules: 'まっすぐな艦と通常のルールにのみ対応しています。',
    },
  },
};
