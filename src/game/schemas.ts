import * as z from 'zod/mini';
import { type Cell, parseCell } from './cell.js';
import { LIMITS, type Rules, SWITCHES } from './rules.js';
import type { Placement } from './berths.js';
import { type Answer, OUTCOMES, type SeatNumber } from './shot.js';

// The shapes of the game's data, for whatever reads it from outside: records, bots and the server.

/** Printable characters only, so that a name is safe to show anywhere. */
export const nameSchema = z
  .string()
  .check(z.maxLength(LIMITS.maxNameLength), z.regex(/^(?=\S)[^\p{C}\p{Zl}\p{Zp}]+$/u));

export const seatSchema: z.ZodMiniType<SeatNumber> = z.literal([0, 1]);

export const cellSchema: z.ZodMiniType<Cell> = z.pipe(
  z.string().check(z.refine((text) => text.length < 16 && parseCell(text) !== undefined)),
  z.transform((text) => parseCell(text) as Cell),
);

export const rulesSchema: z.ZodMiniType<Rules> = z.object({
  width: z.int(),
  height: z.int(),
  fleet: z.array(z.object({ name: nameSchema, size: z.int() })),
  touching: z.literal(SWITCHES.touching),
  turns: z.literal(SWITCHES.turns),
  reveal: z.literal(SWITCHES.reveal),
});

export const fleetSchema: z.ZodMiniType<Placement[]> = z
  .array(z.object({ name: nameSchema, at: cellSchema, direction: z.enum(['right', 'down']) }))
  .check(z.maxLength(LIMITS.maxShips));

export const answerShape = {
  cell: cellSchema,
  outcome: z.enum(OUTCOMES),
  ship: z.optional(
    z.pipe(
      z.nullable(nameSchema),
      z.transform((name): Answer['ship'] => name ?? undefined),
    ),
  ),
};

/** The path of the first field that is wrong, such as `fleet.2.size`. */
export function faultyField(error: z.core.$ZodError): string {
  return error.issues[0].path.join('.');
}
