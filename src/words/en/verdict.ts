import type { Fault } from '../../review/judgement.js';

const faults: Record<Fault['code'], string> = {
  'known-empty': 'Ships never touch, so it had to be empty.',
  'no-fit': 'No ship afloat could fit there.',
  'left-wounded': 'A wounded ship was waiting to be finished.',
  'wrong-side': 'The wounded ship more likely ran another way.',
  bunched: 'The shot beside it in the same volley was looking for the same ships.',
  cramped: 'Few of the remaining layouts put a ship there.',
};

/** A `name` stands for someone other than the reader. */
export const verdict = {
  faults,
  verdicts: {
    needed: (shots: number, name?: string) => `${name ?? 'You'} needed ${shots}.`,
    unfinished: (shots: number, more: number, name?: string) =>
      `${name ?? 'You'} fired ${shots}, with about ${more} to go.`,
    split: (par: number, givenAway: number, luck: number, name?: string) => {
      const given = `Par is ${par}; ${name ? 'they' : 'you'} gave away ${givenAway || 'nothing'}`;
      if (luck === 0) return `${given}, and luck was even.`;
      return luck > 0
        ? `${given}, and luck saved ${luck}.`
        : `${given}, and ${-luck} ${luck === -1 ? 'was' : 'were'} bad luck.`;
    },
    both: (first: string, second: string): string => `${first} ${second}`,
    itCost: (shots: string) => `It cost about ${shots} shots.`,
  },
};
