// Lowers and raises each of the diver's numbers by a third in turn, and shows the work that crowded boards then take.
//
//   npx tsx bench/tune-crowded.ts [BOARDS OF EACH KIND]
//
// Work is counted, so the figures are the same on any machine. The seeds are not the published ones.

import { takeTurns } from '../src/puzzle/crowded/take-turns.js';
import { DIVER_TUNING } from '../src/puzzle/crowded/tuning.js';
import { crowdedBoard, KINDS } from './crowded-boards.js';
import { meanOf } from './hunts.js';

/** About two seconds. A board that is still open then counts as this much. */
const MOST_LOOKS = 40e6;
const FIRST_SEED = 100;

const seeds = Array.from({ length: Number(process.argv[2] ?? 12) }, (_, index) => FIRST_SEED + index);
const boards = KINDS.flatMap((kind) => seeds.map((seed) => crowdedBoard(kind, seed)));

/** The work spreads over powers of ten, so its logarithms are compared. */
function measure(): number[] {
  return boards.map((board) => Math.log2(takeTurns(board, 2, MOST_LOOKS).looks));
}

const baseline = measure();
console.log('Doublings of the work, against the numbers as they are');
for (const name of Object.keys(DIVER_TUNING) as (keyof typeof DIVER_TUNING)[]) {
  const usual = DIVER_TUNING[name];
  for (const thirds of [2, 4]) {
    DIVER_TUNING[name] = (usual * thirds) / 3;
    const changes = measure().map((doublings, board) => doublings - baseline[board]);
    console.log(`${name} ${DIVER_TUNING[name].toFixed(2)}`.padEnd(20), meanOf(changes));
  }
  DIVER_TUNING[name] = usual;
}
