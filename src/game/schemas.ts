import * as z from 'zod/mini';
import { type Cell, parseCell } from './cell.js';
import { HOUSE_SWITCHES, LIMITS, type Rules, SWITCHES } from './rules.js';
import type { Placement } from './berths.js';
import { type Answer, type Heard, OUTCOMES, type SeatNumber } from './shot.js';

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

const shipSchema = z.strictObject({
  name: nameSchema,
  size: z.int(),
  guns: z.optional(z.int()),
  shape: z.optional(z.array(z.string())),
});

/** Strict, since a misspelt field would silently give another game. */
export const rulesSchema: z.ZodMiniType<Rules> = z.strictObject({
  width: z.int(),
  height: z.int(),
  fleet: z.array(shipSchema),
  touching: z.literal(SWITCHES.touching),
  turns: z.literal(SWITCHES.turns),
  reveal: z.literal(SWITCHES.reveal),
  volley: z.optional(z.int()),
  answers: z.optional(z.literal(HOUSE_SWITCHES.answers)),
  equalTurns: z.optional(z.literal(HOUSE_SWITCHES.equalTurns)),
  diagonal: z.optional(z.literal(HOUSE_SWITCHES.diagonal)),
});

const straightSchema = z.object({ name: nameSchema, at: cellSchema, direction: z.enum(['right', 'down']) });
const byCellsSchema = z.object({ name: nameSchema, cells: z.array(cellSchema).check(z.maxLength(LIMITS.maxSide)) });

export const fleetSchema: z.ZodMiniType<Placement[]> = z
  .array(z.union([straightSchema, byCellsSchema]))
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

/** An answer as a game holds it, where it may be `unknown`. */
export const shotShape = { ...answerShape, outcome: z.enum([...OUTCOMES, 'unknown']) };

export const reportShape = {
  cells: z.array(cellSchema).check(z.minLength(1)),
  hits: z.int().check(z.nonnegative()),
  struck: z.optional(z.array(nameSchema)),
  sunk: z.optional(z.array(nameSchema)),
};

export const heardSchema: z.ZodMiniType<Heard> = z.union([z.object(answerShape), z.object(reportShape)]);

/** For a field that the game does not depend on. One that makes no sense is left out rather than refused. */
export function ignorable<Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | undefined> {
  return z.catch(z.optional(schema), undefined);
}

/** The path of the first field that is wrong, such as `fleet.2.size`. */
export function faultyField(error: z.core.$ZodError): string {
  return pathOf(error.issues).join('.');
}

function pathOf(issues: readonly z.core.$ZodIssue[]): PropertyKey[] {
  // A misspelt field is also a missing one, and its own name is the better clue.
  const stray = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (stray) return [...stray.path, printable(stray.keys[0])];
  const [issue] = issues;
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return issue.path;
  // Of several forms, the one that was meant is taken to be the one that was read furthest, with the fewest faults.
  const forms = issue.errors.toSorted((a, b) => pathOf(b).length - pathOf(a).length || a.length - b.length);
  return [...issue.path, ...pathOf(forms[0])];
}

function printable(name: string): string {
  return name.slice(0, LIMITS.maxNameLength).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?');
}
