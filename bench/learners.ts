// How long the admiral's fleets last, over matches of 100, against hunters that learn where it hides.
//
//   npx tsx bench/learners.ts [MATCHES] [SEED] [FADING,…]
//
// Each fading stands in for `huntFading`. The baseline is 1, at which all past hunts count alike.

import type { Cell } from '../src/game/cell.js';
import { Grid } from '../src/game/grid.js';
import { Random } from '../src/game/random.js';
import { countCells } from '../src/game/rules.js';
import { berthsTaken } from '../src/machine/memory/berths.js';
import { countPlacements } from '../src/machine/levels/density.js';
import { Machine } from '../src/machine/machine.js';
import { type Memory, remember } from '../src/machine/memory/memory.js';
import { MEMORY_TUNING } from '../src/machine/tuning.js';
import { chooseVolley } from '../src/machine/volley.js';
import { CLASSIC, hunt, meanOf } from './hunts.js';

const GAMES = 100;
/** About the shots that a hunter gets before `admiral` has won. */
const HUNT_SEEN = 44;
/** In shots at a cell: how slowly each hunter believes what it finds there. The last never does. */
const DOUBTS = { quick: 10, slow: 25, never: 1e15 };

const [matches = '5', seed = 'tuning', fadings = `1,${MEMORY_TUNING.huntFading}`] = process.argv.slice(2);
const grid = Grid.of(CLASSIC);
const usualRate = countCells(CLASSIC.fleet) / grid.cells.length;

/** The mean shots of `density`, with each cell's score multiplied by how often its shots there have hit. */
function playMatch(doubt: number, match: number): number {
  const random = new Random(seed, match);
  const tallies = grid.cells.map(() => ({ shots: doubt, hits: doubt * usualRate }));
  let memory: Memory | undefined;
  let total = 0;
  for (let game = 0; game < GAMES; game++) {
    const ownFleet = new Machine('admiral', random.seed(), memory).place(CLASSIC);
    const fired: Cell[] = [];
    total += hunt(CLASSIC, ownFleet, (targeting) => {
      const { scores, chances } = countPlacements(targeting);
      const learnt = tallies.map(({ shots, hits }, index) => (scores[index] * hits) / shots);
      const [cell] = chooseVolley(targeting, 1, random, () => ({ scores: learnt, chances }));
      fired.push(cell);
      return cell;
    });
    const shots = fired.slice(0, HUNT_SEEN);
    const held = berthsTaken(CLASSIC, ownFleet).flatMap(({ cells }) => cells);
    for (const cell of shots) {
      tallies[grid.indexOf(cell)].shots++;
      if (held.includes(cell)) tallies[grid.indexOf(cell)].hits++;
    }
    memory = remember(memory, { rules: CLASSIC, ownFleet, shots });
  }
  return total / GAMES;
}

console.log('fading', ...Object.keys(DOUBTS).map((name) => name.padStart(12)));
for (const fading of fadings.split(',')) {
  MEMORY_TUNING.huntFading = Number(fading);
  const figures = Object.values(DOUBTS).map((doubt) =>
    meanOf(
      Array.from({ length: Number(matches) }, (_, match) => playMatch(doubt, match)),
      1,
    ),
  );
  console.log(fading.padEnd(6), ...figures.map((figure) => figure.padStart(12)));
}
