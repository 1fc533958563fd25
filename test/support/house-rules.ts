import fc from 'fast-check';
import { Game } from '../../src/game/game.js';
import { parseRules } from '../../src/game/parse.js';
import { randomFleet } from '../../src/game/random-fleet.js';
import { Random } from '../../src/game/random.js';
import { insist } from '../../src/game/result.js';
import { HOUSE_SWITCHES, SWITCHES } from '../../src/game/rules.js';
import { targetingOf } from '../../src/game/view.js';

const SHIPS = [
  { name: 'Buoy', size: 1 },
  { name: 'Cutter', size: 2 },
  { name: 'Sloop', size: 2, guns: 2 },
  { name: 'Frigate', size: 3, guns: 3 },
  { name: 'Corner', size: 3, shape: ['#.', '##'] },
  { name: 'Plank', size: 3, shape: ['###'] },
  { name: 'Hook', size: 4, shape: ['#.', '#.', '##'], guns: 2 },
  { name: 'Raft', size: 4, shape: ['##', '##'] },
];

/** Legal rules on small boards, in every mix of the fields. Salvos are half of them, as they have the most. */
export const anyHouseRules = (maxSide = 6, maxShips = 3) =>
  fc
    .record({
      width: fc.integer({ min: 5, max: maxSide }),
      height: fc.integer({ min: 5, max: maxSide }),
      fleet: fc.array(fc.constantFrom(...SHIPS), { minLength: 1, maxLength: maxShips }),
      ...Object.fromEntries(
        Object.entries({ ...SWITCHES, ...HOUSE_SWITCHES }).map(([name, values]) => [name, fc.constantFrom(...values)]),
      ),
      turns: fc.constantFrom(...SWITCHES.turns, 'salvo'),
      volley: fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined, freq: 2 }),
    })
    .map((rules) => parseRules(rules.turns === 'salvo' ? rules : { ...rules, volley: undefined, answers: undefined }))
    .filter(({ ok }) => ok)
    .map(({ value }) => value);

/** Random fleets and random open cells, to the end or for so many calls. `watch` sees the game before each call. */
export function playAtRandom(rules, seed, { calls = Infinity, watch } = {}) {
  const random = new Random(seed);
  const game = new Game(rules, random.below(2));
  for (const seat of random.shuffled([0, 1]))
    insist(game.act(seat, { type: 'place', ships: randomFleet(rules, random) }));
  for (let done = 0; done < calls && game.phase !== 'over'; done++) {
    watch?.(game);
    const view = game.view(null);
    const cells = random.shuffled(targetingOf(view, view.turn).openCells).slice(0, view.volley);
    insist(game.act(view.turn, { type: 'fire', cells }));
  }
  return game;
}
