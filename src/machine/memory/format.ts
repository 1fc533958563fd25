import * as z from 'zod/mini';
import type { Cell } from '../../game/cell.js';
import { parseRules } from '../../game/check-rules.js';
import { Grid } from '../../game/grid.js';
import { OceanGrid } from '../../game/ocean-grid.js';
import { accept, refuse, type Result } from '../../game/result.js';
import type { Rules } from '../../game/rules.js';
import { cellSchema, fleetSchema } from '../../game/schemas.js';
import type { Placement } from '../../game/ship.js';
import { checkVersion, type NewerVersion } from '../../game/version.js';

export const MEMORY_FORMAT = 'battleship-memory';
export const MEMORY_VERSION = 1;

/** How many of each are kept, which bounds a memory's size. */
export const KEPT = { fleets: 12, ownHunts: 6, hunts: 40 } as const;

/** What `admiral` knows of one opponent under one set of rules. It is plain data, and its lists are oldest first. */
export interface Memory {
  readonly format: typeof MEMORY_FORMAT;
  readonly version: typeof MEMORY_VERSION;
  readonly rules: Rules;
  /** How many games it has learnt from. */
  readonly games: number;
  /** Where the opponent hid. */
  readonly fleets: readonly (readonly Placement[])[];
  /** Where the opponent fired, in order, apart from following up a hit. */
  readonly hunts: readonly (readonly Cell[])[];
  /** Where `admiral` fired, which the opponent saw and may hide from. */
  readonly ownHunts: readonly (readonly Cell[])[];
  /** For each way of reusing a fleet, and for `fresh`, the fleets that it has explained; older ones count less. */
  readonly reuse: Readonly<Record<string, number>>;
  /** For each style, the chance that the opponent makes fresh fleets that way. */
  readonly styles: Readonly<Record<string, number>>;
  /** By how many shots hiding from their hunts has lately put off the finding of a ship. */
  readonly hidingGain: number;
}

export type MemoryRefusal = { readonly code: 'damaged-memory' } | NewerVersion;

const DAMAGED = refuse({ code: 'damaged-memory' });

const headSchema = z.object({ format: z.literal(MEMORY_FORMAT), version: z.int(), rules: z.optional(z.unknown()) });
const weightsSchema = z.record(z.string(), z.number().check(z.gte(0), z.lte(1000)));
const bodySchema = z.object({
  format: z.literal(MEMORY_FORMAT),
  version: z.literal(MEMORY_VERSION),
  games: z.int().check(z.gte(0)),
  fleets: z.array(fleetSchema).check(z.maxLength(KEPT.fleets)),
  hunts: z.array(z.array(cellSchema)).check(z.maxLength(KEPT.hunts)),
  ownHunts: z.array(z.array(cellSchema)).check(z.maxLength(KEPT.ownHunts)),
  reuse: weightsSchema,
  styles: weightsSchema,
  hidingGain: z.number(),
});

/** The one place where stored data becomes a memory. */
export function parseMemory(data: unknown): Result<Memory, MemoryRefusal> {
  const head = headSchema.safeParse(data);
  if (!head.success) return DAMAGED;
  const known = checkVersion(head.data.version, MEMORY_VERSION);
  if (!known.ok) return known;
  const rules = parseRules(head.data.rules);
  const body = bodySchema.safeParse(data);
  if (!rules.ok || !body.success) return DAMAGED;
  const { fleets, hunts, ownHunts } = body.data;
  const grid = Grid.of(rules.value);
  const fleetsFit = fleets.every((fleet) => OceanGrid.withFleet(rules.value, fleet).ok);
  const huntsFit = [...hunts, ...ownHunts].every(
    (hunt) => hunt.length <= grid.cells.length && hunt.every((cell) => grid.contains(cell)),
  );
  return fleetsFit && huntsFit ? accept({ ...body.data, rules: rules.value }) : DAMAGED;
}
