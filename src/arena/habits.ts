import { type Cell, columnOf, makeCell, rowOf } from '../game/cell.js';
import { type Berth, Grid } from '../game/grid.js';
import { Crowding } from '../game/packing.js';
import { randomFleet } from '../game/random-fleet.js';
import type { Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import { berthOf, berthsOf, kindOf, type Placement, placementOf } from '../game/berths.js';
import { drawFleet, drawInStyle, STYLES } from '../machine/belief/styles.js';
import { Machine } from '../machine/machine.js';
import type { MatchHabitName, StyleName } from './style-names.js';

export type Habit = (rules: Rules, random: Random) => Placement[] | undefined;

/** The ways to draw the arena's fleets. `bunched`, `half` and `parallel` match none of `expert`'s theories. */
export const HABITS: Readonly<Record<StyleName, Habit>> = {
  uniform: randomFleet,
  people: (rules, random) => drawInStyle(rules, random, STYLES.people),
  edge: (rules, random) => drawInStyle(rules, random, STYLES.edge),
  apart: (rules, random) => drawInStyle(rules, random, STYLES.apart),
  bunched(rules, random) {
    return within(rules, random, Math.ceil(rules.width * 0.6), Math.ceil(rules.height * 0.6), (room) =>
      random.below(room + 1),
    );
  },
  half(rules, random) {
    const upright = random.below(2) === 0;
    const [width, height] = [rules.width, rules.height].map((side, axis) =>
      upright === (axis === 0) ? Math.ceil(side / 2) : side,
    );
    return within(rules, random, width, height, (room) => random.below(2) * room);
  },
  parallel(rules, random) {
    const shaped = rules.fleet.find((kind) => !berthsOf(rules, kind).some(({ direction }) => direction));
    if (shaped) throw new Error(`The style "parallel" is for straight ships, and the ${shaped.name} is shaped.`);
    const way = random.pick(['right', 'down']);
    return drawFleet(rules, random, ({ direction, cells }) => Number(direction === way || cells.length === 1));
  },
  expert: (rules, random) => new Machine('expert', random.seed()).place(rules),
};

/** A fleet inside a box, which `shift` places given the room to spare. */
function within(
  rules: Rules,
  random: Random,
  width: number,
  height: number,
  shift: (room: number) => number,
): Placement[] | undefined {
  const [x, y] = [shift(rules.width - width), shift(rules.height - height)];
  return drawFleet(rules, random, ({ left, right, top, bottom }) =>
    Number(left >= x && right < x + width && top >= y && bottom < y + height),
  );
}

/** A game as the hider saw it: its own fleet, and the shots at it. */
export interface PastGame {
  readonly fleet: Placement[];
  readonly shots: readonly Cell[];
}

/** A player of one match, who hides the next fleet knowing the games so far. */
export type Hider = (past: readonly PastGame[]) => Placement[];

type Liking = (berth: Berth) => number;

/** The weight of a berth that is taken only when a ship has nowhere else to go. */
const LAST_RESORT = 1e-12;
/** How often each ship is moved while a fleet settles. */
const SWEEPS = 20;

// These numbers define the players that are measured against. None is tuned.
const CORNER_SHARE = 0.6;
const CORNER_LIKING = 8;
/** A cell that is always shot first is e³, or 20, times less liked than one never shot. */
const DODGE_FEAR = 3;

/** Habits that show only from game to game. Each makes a new player for a match. */
export const MATCH_HABITS: Readonly<Record<MatchHabitName, (rules: Rules, random: Random) => Hider>> = {
  same: (rules, random) => (past) => past.at(-1)?.fleet ?? randomFleet(rules, random),
  favourites(rules, random) {
    const favourites = Array.from({ length: 3 }, () => randomFleet(rules, random));
    return () => random.pick(favourites);
  },
  nudged: (rules, random) => (past) => {
    const last = past.at(-1)?.fleet;
    if (!last) return randomFleet(rules, random);
    const ship = random.below(last.length);
    const old = berthsTaken(rules, last)[ship].indexes;
    const isOld = ({ indexes }: Berth): boolean => indexes.every((index) => old.includes(index));
    return moveShips(rules, random, last, [ship], (berth) => (isOld(berth) ? LAST_RESORT : 1));
  },
  turned(rules, random) {
    const fleet = randomFleet(rules, random);
    return () => turnAtRandom(rules, random, fleet);
  },
  'new-every-3': (rules, random) => (past) =>
    past.length % 3 === 0 ? randomFleet(rules, random) : past[past.length - 1].fleet,
  corner(rules, random) {
    const [width, height] = [rules.width, rules.height].map((side) => Math.ceil(side * CORNER_SHARE));
    const x = random.pick([0, rules.width - width]);
    const y = random.pick([0, rules.height - height]);
    const isInside = ({ left, right, top, bottom }: Berth): boolean =>
      left >= x && right < x + width && top >= y && bottom < y + height;
    return () => settle(rules, random, (berth) => (isInside(berth) ? CORNER_LIKING : 1));
  },
  'avoid-last': (rules, random) => (past) => awayFrom(rules, random, past.at(-1)?.fleet ?? []),
  bait(rules, random) {
    let fleet: Placement[] = [];
    let movesAt = 0;
    return (past) => {
      if (past.length === movesAt) {
        fleet = awayFrom(rules, random, fleet);
        movesAt += random.pick([2, 3, 4]);
      }
      return fleet;
    };
  },
  dodge: (rules, random) => (past) => {
    const danger = dangerOfCells(Grid.of(rules), past);
    const dangerOf = ({ indexes }: Berth): number => indexes.reduce((sum, index) => sum + danger[index], 0);
    return settle(rules, random, (berth) => Math.exp(-DODGE_FEAR * dangerOf(berth)));
  },
};

/** For each cell, from 1 if it was always shot first down to 0 if it was never shot. */
function dangerOfCells(grid: Grid, past: readonly PastGame[]): Float64Array {
  const danger = new Float64Array(grid.cells.length);
  for (const { shots } of past) {
    shots.forEach((cell, turn) => {
      danger[grid.indexOf(cell)] += (1 - turn / grid.cells.length) / past.length;
    });
  }
  return danger;
}

function awayFrom(rules: Rules, random: Random, fleet: readonly Placement[]): Placement[] {
  const used = new Set(berthsTaken(rules, fleet).flatMap(({ indexes }) => indexes));
  return settle(rules, random, ({ indexes }) => (indexes.some((index) => used.has(index)) ? LAST_RESORT : 1));
}

/** A fleet drawn by liking. Moving one ship at a time (Gibbs sampling) keeps it legal on the most crowded board. */
function settle(rules: Rules, random: Random, liking: Liking): Placement[] {
  const moves = Array.from({ length: SWEEPS }, () => [...rules.fleet.keys()]).flat();
  return moveShips(rules, random, randomFleet(rules, random), moves, liking);
}

/** Lifts each of the numbered ships in turn, and sets it down in a free berth drawn by liking. */
function moveShips(
  rules: Rules,
  random: Random,
  fleet: readonly Placement[],
  ships: readonly number[],
  liking: Liking,
): Placement[] {
  const berths = berthsTaken(rules, fleet);
  const crowding = new Crowding(rules, berths);
  for (const ship of ships) {
    crowding.release(berths[ship]);
    const fitting = berthsOf(rules, kindOf(rules, fleet[ship].name)!);
    const free = fitting.filter((berth) => crowding.allows(berth));
    berths[ship] = pickByLiking(random, free, liking);
    crowding.take(berths[ship]);
  }
  return berths.map((berth, ship) => placementOf(fleet[ship].name, berth));
}

function pickByLiking(random: Random, berths: readonly Berth[], liking: Liking): Berth {
  const weights = berths.map(liking);
  let mark = random.fraction() * weights.reduce((sum, weight) => sum + weight);
  for (const [index, weight] of weights.entries()) {
    mark -= weight;
    if (mark < 0) return berths[index];
  }
  return berths[berths.length - 1];
}

/** One of the eight turns and mirrors of a square board, or of the four that any other board has. */
function turnAtRandom(rules: Rules, random: Random, fleet: readonly Placement[]): Placement[] {
  const toss = (): boolean => random.below(2) === 1;
  const [mirrored, upended] = [toss(), toss()];
  const transposed = rules.width === rules.height && toss();
  function turn(cell: Cell): Cell {
    const column = mirrored ? rules.width - 1 - columnOf(cell) : columnOf(cell);
    const row = upended ? rules.height - 1 - rowOf(cell) : rowOf(cell);
    return transposed ? makeCell(row, column) : makeCell(column, row);
  }
  return berthsTaken(rules, fleet).map(({ cells }, ship) => {
    const { name } = fleet[ship];
    return placementOf(name, berthOf(rules, { name, cells: cells.map(turn) })!);
  });
}

function berthsTaken(rules: Rules, fleet: readonly Placement[]): Berth[] {
  return fleet.flatMap((ship) => berthOf(rules, ship) ?? []);
}
