import type { puzzleEntry as english } from '../en/puzzle-entry.js';

export const puzzleEntry: typeof english = {
  entry: {
    title: '输入谜题',
    how: '输入各行各列的数字，未给出的留空。然后选一种图块，点它所在的格子。',
    count: (line) => `${line}的数字`,
    flagged: (piece) => `${piece}，存疑`,
    checking: '正在检查…',
    one: '恰有一个解。',
    several: (cell) => `有多个解：${cell} 可以是舰船，也可以是海水。是否漏了数字或图块？`,
    undecided: '搜索已停止，无法确定解的个数。',
    none: '无解。请检查数字、图块和舰队。',
    suspects: (cells) => `无解。去掉以下图块之一就有解：${cells}。`,
    clash: (clash) => `无解：按这些条件，${clash}。`,
    sums: {
      rows: (total, fleet) => `无解：各行之和为 ${total}，而舰队共 ${fleet} 格。`,
      columns: (total, fleet) => `无解：各列之和为 ${total}，而舰队共 ${fleet} 格。`,
    },
    play: '开始解题',
    clearQuestion: '清除已输入的全部内容吗？',
    paste: '粘贴谜题',
    formats: 'puzz.link 网址，或 Bimaru、CSPLib、Battleship 文件',
    tooLong: (most) => `文本太长，最多 ${most} 个字符。`,
    badFleet: (ships, length) => `舰队须有 1 至 ${ships} 艘舰船，每艘长 1 至 ${length} 格。`,
    badSize: (columns, rows) => `棋盘最大为 ${columns}×${rows}。`,
    atLine: (line, fault) => `第 ${line} 行：${fault}`,
    faults: {
      format: '不属于上述任何格式。',
      number: '有数字无法识别。',
      missing: '缺少 fleet、rows 或 columns 行。',
      pieces: '给出的图块无法识别，或与棋盘不符。',
      address: '网址不完整或已损坏。',
      rules: '只支持直线形舰船和常规规则。',
    },
  },
};
