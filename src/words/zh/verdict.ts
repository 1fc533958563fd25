import type { verdict as english } from '../en/verdict.js';

export const verdict: typeof english = {
  faults: {
    'known-empty': '舰船互不相邻，那里必为空。',
    'no-fit': '那里放不下任何存活的舰船。',
    'left-wounded': '还有一艘受伤的敌舰等着击沉。',
    'wrong-side': '受伤的敌舰更可能朝别的方向延伸。',
    bunched: '同一轮齐射中，旁边那一发找的是同样的舰船。',
    cramped: '剩余的布局中，那里很少有舰。',
  },
  verdicts: {
    needed: (shots, name) => `${name ?? '你'}用了 ${shots} 发。`,
    unfinished: (shots, more, name) => `${name ?? '你'}打了 ${shots} 发，大约还需 ${more} 发。`,
    split: (par, givenAway, luck) => {
      const given = `标准是 ${par} 发；${givenAway ? `浪费了 ${givenAway} 发` : '没有浪费'}`;
      if (luck === 0) return `${given}，运气不好不坏。`;
      return luck > 0 ? `${given}，靠运气省了 ${luck} 发。` : `${given}，另有 ${-luck} 发是运气不好。`;
    },
    both: (first, second) => first + second,
    itCost: (shots) => `这一发大约浪费了 ${shots} 发。`,
  },
};
