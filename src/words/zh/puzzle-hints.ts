import type { puzzleHints as english } from '../en/puzzle-hints.js';

export const puzzleHints: typeof english = {
  hints: {
    row: (number) => `第 ${number} 行`,
    column: (letter) => `${letter} 列`,
    ship: (cells) => `${cells} 是舰船`,
    water: (cells) => `${cells} 是海水`,
    step: (why, what) => `${why}：${what}。`,
    wrong: (cell) => `${cell} 标错了。`,
    reveal: (what) => `推理无法继续，直接揭示一格：${what}。`,
    look: {
      cell: (cell) => `请看 ${cell}。`,
      line: (line) => `请看${line}。`,
      length: (length) => `看看长 ${length} 格的舰船能放在哪里。`,
      fleet: '看看还剩哪些舰船。',
    },
    why: (why) => `${why}。`,
    so: (what) => `所以：${what}。`,
    sieves: {
      lines: '先排除周围海水会让某行或某列格数不够的位置。',
      together: '先排除会让某行或某列格数不够，或让其他舰船放不下的位置。',
    },
    rules: {
      piece: (cell) => `${cell} 的形状决定了相邻的格子`,
      corners: (cell) => `${cell} 的斜角上不能有舰船`,
      reach: (cell) => `无论哪艘舰经过 ${cell}`,
      'line-full': (line, count) => `${line}${count === 0 ? '没有舰船' : '的舰船格已够数'}`,
      'line-short': (line, count) => `${line}要凑够 ${count} 格，需要全部空格`,
      'one-spare': (line, count) => `${line}要凑够 ${count} 格，只能少一个空格，所以不能有舰船同时挨着其中两格`,
      'only-place': (length) => `长 ${length} 格的舰船只剩这些位置`,
      common: (length) => `无论长 ${length} 格的舰船放在哪里`,
      'no-fit': '剩下的舰船都放不到那里',
      refuted: '所以假设不成立',
    },
    suppose: {
      ship: (cell) => `假设 ${cell} 是舰船。`,
      water: (cell) => `假设 ${cell} 是海水。`,
      berth: (first, last) => `假设从 ${first} 到 ${last} 是一整艘舰。`,
    },
    but: (clash) => `但这样一来，${clash}。`,
    clashes: {
      'bad-piece': (cell) => `${cell} 的形状就不对了`,
      touching: (cell) => `两艘舰在 ${cell} 相邻`,
      stranded: (cell) => `剩下的舰船都盖不住 ${cell}`,
      'line-over': (line, count) => `${line}的舰船超过 ${count} 格`,
      'line-starved': (line, count) => `${line}凑不够 ${count} 格`,
      'too-many': (length) => `长 ${length} 格的舰船太多`,
      'no-place': (length) => `长 ${length} 格的舰船无处可放`,
    },
  },
};
