// Hides each ship where the opponent's past hunts came latest, for as long as that pays.

import { berthsOf, type Placement, placementOf } from '../../game/berths.js';
import { type Cell, columnOf, rowOf } from '../../game/cell.js';
import { type Berth, Grid } from '../../game/grid.js';
import { Crowding } from '../../game/packing.js';
import { Random } from '../../game/random.js';
import { countCells, type Rules } from '../../game/rules.js';
import { MEMORY_TUNING } from '../tuning.js';
import { berthsLike, berthsTaken } from './berths.js';
import type { Memory } from './format.js';

/** It takes at least as many shots as could sink a fleet to show where someone looks. */
export function isHiding({ rules, hunts, hidingGain }: Memory): boolean {
  const fleetCells = countCells(rules.fleet);
  return hunts.flat().length >= fleetCells && hidingGain >= 0;
}

/** Nothing, if there is no hunt to hide from, or hiding does not pay, or the board is too crowded. */
export function hideFleet(memory: Memory, random: Random): Placement[] | undefined {
  return isHiding(memory) ? hideFrom(memory, random) : undefined;
}

/**
 * A hunt without its shots beside a wounded ship. Those show where the ship lay, not where the opponent looks, and would
 * make the best hiding places seem well searched.
 */
export function withoutFollowUps(rules: Rules, hunt: readonly Cell[], ownFleet: readonly Placement[] = []): Cell[] {
  const berths = berthsTaken(rules, ownFleet);
  const fired = new Set<Cell>();
  const searches: Cell[] = [];
  for (const cell of hunt) {
    const afloat = berths.filter(({ cells }) => cells.some((part) => !fired.has(part)));
    const wounds = afloat.flatMap(({ cells }) => cells.filter((part) => fired.has(part)));
    if (!wounds.some((wound) => areNeighbours(rules, wound, cell))) searches.push(cell);
    fired.add(cell);
  }
  return searches;
}

/** The gain after another hunt. While it is not hiding, it judges the fleet that it would have hidden. */
export function judgeHiding(memory: Memory, hunt: readonly Cell[], ownFleet: readonly Placement[] | undefined): number {
  const { rules, hidingGain, games } = memory;
  if (memory.hunts.length === 0) return hidingGain;
  const fleet = isHiding(memory) && ownFleet ? ownFleet : hideFrom(memory, new Random('hiding', games));
  if (!fleet) return hidingGain;
  const reached = reachOf(rules, hunt);
  const gains = berthsTaken(rules, fleet).map((berth) => reached(berth) - mean(berthsLike(rules, berth).map(reached)));
  return hidingGain + MEMORY_TUNING.hidingNews * (mean(gains) - hidingGain);
}

/** The smallest ships choose first, since they are the ones that can stay hidden longest. */
function hideFrom({ rules, hunts }: Memory, random: Random): Placement[] | undefined {
  const reaches = hunts.map((hunt) => reachOf(rules, hunt));
  // A learner looks where it last found ships, so its latest hunts say most about the next.
  const lateness = (berth: Berth): number =>
    reaches.reduce((sum, reached) => sum * MEMORY_TUNING.huntFading + reached(berth), 0);
  const crowding = new Crowding(rules);
  const latestFirst = new Map<readonly Berth[], Berth[]>();
  const fleet: Placement[] = [];
  for (const slot of [...rules.fleet.keys()].sort((a, b) => rules.fleet[a].size - rules.fleet[b].size)) {
    const kind = rules.fleet[slot];
    const berths = berthsOf(rules, kind);
    const ranked = latestFirst.get(berths) ?? sortedBy(random.shuffled(berths), lateness);
    latestFirst.set(berths, ranked);
    const open = ranked.filter((berth) => crowding.allows(berth));
    if (open.length === 0) return undefined;
    const berth = open[random.below(Math.ceil(open.length * MEMORY_TUNING.hidingChoice))];
    crowding.take(berth);
    fleet[slot] = placementOf(kind.name, berth);
  }
  return fleet;
}

/** For any berth, the shot of a hunt that first fell on it. */
function reachOf(rules: Rules, hunt: readonly Cell[]): (berth: Berth) => number {
  const grid = Grid.of(rules);
  const orders = grid.cells.map(() => hunt.length + MEMORY_TUNING.unreached * grid.cells.length);
  hunt.forEach((cell, order) => {
    orders[grid.indexOf(cell)] = order;
  });
  return ({ indexes }) => indexes.reduce((first, index) => Math.min(first, orders[index]), Infinity);
}

/** Whether a ship could go on from one cell to the other. */
function areNeighbours({ diagonal }: Rules, a: Cell, b: Cell): boolean {
  const [across, down] = [Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b))];
  return (diagonal ? Math.max(across, down) : across + down) === 1;
}

function sortedBy(berths: readonly Berth[], measure: (berth: Berth) => number): Berth[] {
  const measured = berths.map((berth) => ({ berth, value: measure(berth) }));
  return measured.sort((a, b) => b.value - a.value).map(({ berth }) => berth);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
