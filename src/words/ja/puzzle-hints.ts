import type { puzzleHints as english } from '../en/puzzle-hints.js';

export const puzzleHints: typeof english = {
  hints: {
    row: (number) => `${number}行目`,
    column: (letter) => `${letter}列`,
    ship: (cells) => `${cells}は艦`,
    water: (cells) => `${cells}は海`,
    // Each reason ends in a form that leads on to its result.
    step: (why, what) => `${why}、${what}です。`,
    wrong: (cell) => `${cell}の印が間違っています。`,
    reveal: (what) => `推理では進めないので、1マス明かします。${what}です。`,
    look: {
      cell: (cell) => `${cell}に注目してください。`,
      line: (line) => `${line}に注目してください。`,
      length: (length) => `長さ${length}の艦が数字を超えずに入る場所を探してください。`,
      over: (cell) => `数字を超えずに${cell}を通れる艦を探してください。`,
    },
    why: (why) => `${why}…`,
    so: (what) => `よって、${what}です。`,
    rules: {
      piece: (cell) => `${cell}の形から隣のマスが決まるので`,
      corners: (cell) => `${cell}の斜めには艦が来ないので`,
      reach: (cell) => `どの艦が${cell}を通るとしても、変わらないマスがあります`,
      'line-full': (line, count) => `${line}${count === 0 ? 'には艦がない' : 'の艦はもう足りている'}ので`,
      'line-short': (line, count) => `${line}を${count}マスにするには残りがすべて必要なので`,
      'one-spare': (line, count) =>
        `${line}を${count}マスにするには残りを1つしか空けられず、その2つに接する艦は置けないので`,
      'only-place': (length) => `数字を超えずに長さ${length}の艦が入る場所はほかにないので`,
      common: (length) => `長さ${length}の艦がどこにあっても、変わらないマスがあります`,
      'no-fit': (lengths) => `残りの艦（長さ${lengths}）はどれも、数字を超えずには入らないので`,
      'all-found': '艦はすべて見つかったので',
      refuted: 'よって仮定は誤りで',
    },
    suppose: {
      ship: (cell) => `${cell}が艦だとします。`,
      water: (cell) => `${cell}が海だとします。`,
      single: (cell) => `${cell}が長さ1の艦だとします。`,
      berth: (first, last) => `${first}から${last}までが1隻の艦だとします。`,
    },
    but: (clash) => `しかしそれでは、${clash}。`,
    among: (why, places) => `（候補は${places}）${why}`,
    rulesOut: (why, place) => `${why}よって${place}は除外されます。`,
    cross: (length, place, clash) => `長さ${length}の艦は${place}には置けません。置くと、${clash}。`,
    fewPlaces: (length, ships, places) =>
      `長さ${length}の艦${ships}隻に対して、置ける場所が${places}か所しかありません`,
    blocked: (lines) => `${lines}には、数字の上で艦のマスを十分に足せません。`,
    clashes: {
      'bad-piece': (cell) => `${cell}の形が成り立ちません`,
      touching: (cell) => `${cell}で2隻が接してしまいます`,
      stranded: (cell) => `数字を超えずに${cell}を通れる艦が残りません`,
      'line-over': (line, count) => `${line}の艦が${count}マスを超えます`,
      'line-starved': (line, count) => `${line}が${count}マスに届きません`,
      'too-many': (length) => `長さ${length}の艦が多すぎます`,
      'no-place': (length) => `長さ${length}の艦を置く場所がありません`,
    },
  },
};
