import type { Cell } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import { OceanGrid } from '../../game/ocean-grid.js';
import { type Rules, sameRules } from '../../game/rules.js';
import type { Placement } from '../../game/berths.js';
import { otherSeat, type SeatNumber, shotsBy } from '../../game/shot.js';
import type { View } from '../../game/view.js';
import { KEPT, type Memory, MEMORY_FORMAT, MEMORY_VERSION } from './format.js';
import { weighHabits } from './habits.js';
import { judgeHiding, withoutFollowUps } from './hiding.js';

export type { Memory } from './format.js';

/** What any player is shown at the end of a game, and all that `admiral` ever learns from. */
export interface Lesson {
  readonly rules: Rules;
  /** The opponent's fleet, and the cells that they fired at, in order. */
  readonly fleet?: readonly Placement[];
  readonly shots?: readonly Cell[];
  readonly ownFleet?: readonly Placement[];
  readonly ownShots?: readonly Cell[];
}

/** From the admiral's own view. Before the end that holds no enemy fleet, and there is nothing to learn. */
export function lessonOf({ rules, you, fleets, shots }: View): Lesson {
  if (you === null || !fleets) return { rules };
  const cellsOf = (seat: SeatNumber): Cell[] => shotsBy(seat, shots).map(({ cell }) => cell);
  const other = otherSeat(you);
  return { rules, fleet: fleets[other], shots: cellsOf(other), ownFleet: fleets[you], ownShots: cellsOf(you) };
}

/** The memory after one more game. What is illegal in the lesson is left out, and a memory of other rules is not used. */
export function remember(earlier: Memory | undefined, lesson: Lesson): Memory {
  const { rules } = lesson;
  const memory = earlier && sameRules(earlier.rules, rules) ? earlier : blankMemory(rules);
  const fleet = legalFleet(rules, lesson.fleet);
  const hunt = legalHunt(rules, lesson.shots);
  if (!fleet && !hunt) return memory;
  const ownFleet = legalFleet(rules, lesson.ownFleet);
  return {
    ...memory,
    ...(fleet && weighHabits(memory, fleet)),
    games: memory.games + 1,
    fleets: keep(memory.fleets, fleet, KEPT.fleets),
    hunts: keep(memory.hunts, hunt && withoutFollowUps(rules, hunt, ownFleet), KEPT.hunts),
    ownHunts: keep(memory.ownHunts, legalHunt(rules, lesson.ownShots), KEPT.ownHunts),
    hidingGain: hunt ? judgeHiding(memory, hunt, ownFleet) : memory.hidingGain,
  };
}

function blankMemory(rules: Rules): Memory {
  const past = { games: 0, fleets: [], hunts: [], ownHunts: [], reuse: {}, styles: {}, hidingGain: 0 };
  return { format: MEMORY_FORMAT, version: MEMORY_VERSION, rules, ...past };
}

function legalFleet(rules: Rules, fleet: readonly Placement[] = []): Placement[] | undefined {
  const ocean = OceanGrid.withFleet(rules, fleet);
  return ocean.ok ? ocean.value.fleet : undefined;
}

function legalHunt(rules: Rules, shots: readonly Cell[] = []): Cell[] | undefined {
  const cells = [...new Set(shots)].filter((cell) => Grid.of(rules).contains(cell));
  return cells.length > 0 ? cells : undefined;
}

function keep<Item>(items: readonly Item[], latest: Item | undefined, most: number): readonly Item[] {
  return latest ? [...items, latest].slice(-most) : items;
}
