// Apart from format.ts, so that the page's worker loads no schema library.

import * as z from 'zod/mini';
import { parseRules } from '../../game/parse.js';
import { Grid } from '../../game/grid.js';
import { OceanGrid } from '../../game/ocean-grid.js';
import { accept, refuse, type Result } from '../../game/result.js';
import { cellSchema, fleetSchema } from '../../game/schemas.js';
import { checkVersion, type NewerVersion } from '../../game/version.js';
import { KEPT, type Memory, MEMORY_FORMAT, MEMORY_VERSION } from './format.js';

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
