import type { verdict as english } from '../en/verdict.js';

export const verdict: typeof english = {
  faults: {
    'known-empty': '艦どうしは接しないので、そこは空き確定でした。',
    'no-fit': '残っている艦はどれもそこに入りませんでした。',
    'left-wounded': '手負いの艦にとどめを刺すのが先でした。',
    'wrong-side': '手負いの艦は別の向きに延びている見込みが高めでした。',
    bunched: '同じ斉射の隣の1発が、同じ艦を狙っていました。',
    cramped: 'そこに艦がある配置は、わずかしか残っていませんでした。',
  },
  verdicts: {
    needed: (shots, name) => `${name ?? 'あなた'}は${shots}発で沈めました。`,
    unfinished: (shots, more, name) => `${name ?? 'あなた'}は${shots}発撃ち、あと約${more}発でした。`,
    split: (par, givenAway, luck) => {
      const given = `基準は${par}発。${givenAway ? `無駄は${givenAway}発で` : '無駄はなく'}`;
      if (luck === 0) return `${given}、運は五分でした。`;
      return luck > 0 ? `${given}、運で${luck}発得しました。` : `${given}、不運で${-luck}発損しました。`;
    },
    both: (first, second) => `${first}${second}`,
    itCost: (shots) => `約${shots}発の損です。`,
  },
};
