import type { Pair } from '../../game/view.js';
import type { Entrant, Pairings, Progress } from './field.js';

/**
 * The circle method. An odd number of players stand in a circle. Each in turn meets the one left over, or has the bye,
 * while the others pair off to either side. Seats alternate with the distance, so everyone has each equally often.
 *
 * A player who has left is still paired, and loses by default: else those who met them early would be a point ahead.
 */
export function roundRobinRound({ entrants, rounds: { length: turn } }: Progress): Pairings {
  const size = entrants.length % 2 === 0 ? entrants.length - 1 : entrants.length;
  const [centre, leftOver] = [entrants[turn], entrants.at(size)];
  const tables: Pair<Entrant>[] = [];
  if (leftOver) tables.push(turn % 2 === 0 ? [centre, leftOver] : [leftOver, centre]);
  for (let distance = 1; distance < size / 2; distance++) {
    const [ahead, behind] = [entrants[(turn + distance) % size], entrants[(turn - distance + size) % size]];
    tables.push(distance % 2 === 1 ? [ahead, behind] : [behind, ahead]);
  }
  return {
    pairs: tables
      .filter(([first, second]) => !first.out || !second.out)
      .map(([first, second]) => [first.id, second.id]),
    byes: leftOver || centre.out ? [] : [centre.id],
  };
}
