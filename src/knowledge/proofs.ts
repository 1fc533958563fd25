import type { Berth } from '../game/grid.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { Prover } from './prover.js';

export interface Wreck {
  readonly name: string;
  readonly berth: Berth;
}

/** What holds in every layout that agrees with the answers. A proof that needs too much work is left out. */
export interface Proofs {
  /** For each cell in reading order, shot or not. */
  readonly cells: readonly ('ship' | 'water' | undefined)[];
  /** For each cell, the name of the ship there. */
  readonly names: readonly (string | undefined)[];
  /** The sunk ships with one place left, which a screen may outline. */
  readonly wrecks: readonly Wreck[];
  /** For each name, the fewest hits that any of its ships has taken, leaving out those told to be sunk. */
  readonly leastHits: ReadonlyMap<string, number>;
}

/** A screen asks again at every draw, for two boards. */
const KEPT = 8;
const kept = new Map<string, Proofs>();

export function proofsOf(targeting: TargetingGrid): Proofs {
  const key = JSON.stringify([targeting.rules, targeting.heard]);
  const proofs = kept.get(key) ?? prove(targeting);
  if (kept.size >= KEPT && !kept.has(key)) kept.clear();
  kept.set(key, proofs);
  return proofs;
}

function prove(targeting: TargetingGrid): Proofs {
  const evidence = gatherEvidence(targeting);
  const { grid, groups, settled, settledNames } = evidence;
  const prover = new Prover(evidence);
  const berths = groups.map((_, group) => prover.berthsOf(group));
  const shotIn = ({ cells }: Berth): number => cells.filter((cell) => targeting.answerAt(cell)).length;

  const wrecks = settled.map((berth, wreck) => ({ name: settledNames[wreck], berth }));
  const leastHits = new Map<string, number>();
  groups.forEach(({ names, count, size, sunk }, group) => {
    const least = berths[group].reduce((fewest, berth) => Math.min(fewest, shotIn(berth)), size);
    if (!sunk && berths[group].length > 0) for (const name of names) leastHits.set(name, least);
    if (names.length > 1 || berths[group].length !== count) return;
    for (const berth of berths[group]) if (shotIn(berth) === size) wrecks.push({ name: names[0], berth });
  });

  const cells = grid.cells.map((_, index) => markOf(evidence, prover, index));
  const names = grid.cells.map((_, index) => (cells[index] === 'ship' ? prover.nameAt(index) : undefined));
  for (const { name, berth } of wrecks) for (const index of berth.indexes) names[index] = name;
  return { cells, names, wrecks, leastHits };
}

function markOf({ struck }: Evidence, prover: Prover, index: number): Proofs['cells'][number] {
  if (struck[index] || prover.isShip(index)) return 'ship';
  return prover.isWater(index) ? 'water' : undefined;
}
