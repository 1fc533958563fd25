import { format } from './format.js';

export const battle = {
  sound: 'Sound',
  noShotsYet: 'No shots yet.',
  /** Flashed over the board. */
  shipSunk: (ship: string) => `${ship} sunk!`,
  shipDamage: (hits: number, size: number) => `${hits} of ${size} hit`,
  /** Follows the ships of one name. */
  namesakeHits: (hits: number) => `${format.count(hits, { one: 'more hit', other: 'more hits' })} among these`,
  unnamedHits: (hits: number) => `${format.count(hits, { one: 'hit', other: 'hits' })} on ships not yet named`,
  coach: 'Coach',
  coachThinking: 'Going over the shots…',
};
