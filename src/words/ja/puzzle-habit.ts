import type { puzzleHabit as english } from '../en/puzzle-habit.js';

export const puzzleHabit: typeof english = {
  habit: {
    showTimer: 'タイマーを表示',
    hideTimer: 'タイマーを隠す',
    newBest: '自己ベスト！',
    bestTimes: 'ベストタイム',
    bestRule: 'ヒントなしの初回クリアだけを記録します。',
    streak: (days) => `連続${days}日`,
    streakRule: 'その日のうちに解いたパズルが連続記録になります。',
    earlier: '前の月',
    later: '次の月',
    print: '印刷',
    sheet: '授業用プリント',
    sheetNote: '解答は別のページに印刷されます。このページのアドレスで同じプリントを作れます。',
    number: '問題数',
    others: '別の問題',
    solutions: '解答',
    badSheet: (most, smallest, largest) => `プリントは1〜${most}問、サイズは${smallest}〜${largest}です。`,
    tooWide: (most) => `表示できるパズルは${most}列までです。`,
    unopened: {
      none: 'このリンクのパズルには解がありません。',
      several: 'このリンクのパズルには解が複数あります。',
      unproved: 'このリンクのパズルは確認に時間がかかりすぎます。',
      day: 'その日のパズルはまだありません。',
    },
    lesson: '遊び方',
    offer: '初めてですか？1分で覚えましょう',
    stray: 'そこはまだです。',
    steps: {
      count:
        '3隻の艦が隠れています。大きな数字はその行・列にある艦のマス数です。2行目にはありません。0をタップして海で埋めましょう。',
      piece: 'A3は艦の左端なので、艦は右へ続きます。B3を2回タップしましょう。1回目は海、2回目は艦です。',
      apart: '3行目は2マスそろい、この艦は完成です。艦どうしは斜めにも接しません。まわりを海にしましょう。',
      fill: '4行目には艦が1マス必要で、空きはD4だけです。この行の1をタップしましょう。',
      alone: '次は自力で。残りは長さ3の艦です。数字から場所がわかります。',
      done: '艦隊を見つけました！行き詰まったら、ヒントが次の一手を説明します。',
    },
  },
};
