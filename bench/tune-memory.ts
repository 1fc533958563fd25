// Halves and doubles each of the memory's numbers in turn, and shows what that does against players with habits.
//
//   npx tsx bench/tune-memory.ts [MATCHES] [SETTING,…] [HABIT,…]
//
// Keep a change whose gain is outside its margin for one habit and costs no other. The seeds are not the published ones.

import { HABITS, type Hider, MATCH_HABITS, type PastGame } from '../src/arena/habits.js';
import { estimate } from '../src/arena/statistics.js';
import { isMatchHabit, MATCH_HABIT_NAMES } from '../src/arena/style-names.js';
import type { Cell } from '../src/game/cell.js';
import { Practice } from '../src/game/practice.js';
import { Random } from '../src/game/random.js';
import { insist } from '../src/game/result.js';
import type { Placement } from '../src/game/berths.js';
import { Machine } from '../src/machine/machine.js';
import { type Memory, remember } from '../src/machine/memory/memory.js';
import { MEMORY_TUNING } from '../src/machine/tuning.js';
import { CLASSIC } from './hunts.js';

const GAMES = 12;
/** About the shots that a hunter gets before `admiral` has won. */
const HUNT_SEEN = 44;

const [matches = '20', chosenSettings, chosenHabits] = process.argv.slice(2);
const habits = chosenHabits?.split(',') ?? [...MATCH_HABIT_NAMES, 'uniform', 'hiding'];

function shotsAt(machine: Machine, fleet: readonly Placement[]): Cell[] {
  const practice = new Practice(CLASSIC, fleet);
  while (practice.phase !== 'over') insist(practice.fire(machine.aim(practice.targeting, 1)));
  return practice.calls.flat();
}

function hiderFor(habit: string, random: Random): Hider {
  return isMatchHabit(habit) ? MATCH_HABITS[habit](CLASSIC, random) : () => HABITS.uniform(CLASSIC, random)!;
}

/** The mean of games 2 onward: `admiral`'s shots, or for `hiding` those that `density` needs against it. */
function playMatch(habit: string, match: number): number {
  const hider = hiderFor(habit, new Random('tuning', match));
  const past: PastGame[] = [];
  let memory: Memory | undefined;
  for (let game = 0; game < GAMES; game++) {
    const seed = `tuning ${match} ${game}`;
    const admiral = new Machine('admiral', seed, memory);
    const hiding = habit === 'hiding';
    const fleet = hiding ? admiral.place(CLASSIC) : hider(past);
    const shots = shotsAt(hiding ? new Machine('density', seed) : admiral, fleet);
    const lesson = hiding ? { ownFleet: fleet, shots: shots.slice(0, HUNT_SEEN) } : { fleet, ownShots: shots };
    memory = remember(memory, { rules: CLASSIC, ...lesson });
    past.push({ fleet, shots });
  }
  return past.slice(1).reduce((sum, { shots }) => sum + shots.length, 0) / (GAMES - 1);
}

function measure(): number[][] {
  return habits.map((habit) => Array.from({ length: Number(matches) }, (_, match) => playMatch(habit, match)));
}

function show(label: string, results: readonly number[][]): void {
  const figures = results
    .map((row) => estimate(row.map((value, game) => ({ value, game }))))
    .map(({ mean, margin }) => `${mean.toFixed(2)} ±${margin?.toFixed(2)}`);
  console.log(label.padEnd(28), ...figures.map((figure) => figure.padStart(13)));
}

const { reuse, styles, ...single } = MEMORY_TUNING;
const settings = [
  ...Object.keys(single).map((name) => ({ name, key: name, holder: MEMORY_TUNING })),
  ...Object.keys(reuse).map((key) => ({ name: `reuse.${key}`, key, holder: reuse })),
  ...Object.keys(styles).map((key) => ({ name: `styles.${key}`, key, holder: styles })),
].filter(({ name }) => chosenSettings?.split(',').includes(name) ?? true);

const baseline = measure();
console.log(''.padEnd(28), ...habits.map((habit) => habit.padStart(13)));
show('as it is', baseline);
for (const { name, key, holder } of settings) {
  const values = holder as Record<string, number>;
  const usual = values[key];
  // A share stays a share.
  for (const value of [usual / 2, usual < 1 ? Math.min(1, usual * 2) : usual * 2]) {
    values[key] = value;
    const changes = measure().map((row, habit) => row.map((shots, match) => shots - baseline[habit][match]));
    show(`${name} ${value}`, changes);
  }
  values[key] = usual;
}
