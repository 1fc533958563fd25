import * as z from 'zod/mini';
import type { Cell } from '../game/cell.js';
import { checkRules } from '../game/check-rules.js';
import { versionFor } from '../game/record.js';
import { accept, refuse } from '../game/result.js';
import { largestVolley, type Rules, rulesKey } from '../game/rules.js';
import { cellSchema, heardSchema, rulesSchema } from '../game/schemas.js';
import { cellsOf, type Heard, isReport } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { tellsTotals } from '../game/turns.js';
import { checkVersion } from '../game/version.js';
import { asStored, type Format } from './format.js';
import { timeSchema } from './games.js';

/** All that the adviser has been told of a game on a real board. Cells here have lettered columns, whatever is shown. */
export interface Notes {
  readonly rules: Rules;
  readonly answers: readonly Heard[];
  /** What is still to report of an advised volley. It has been called already, so new answers don't change it. */
  readonly called: readonly Cell[];
  /** For each cell answered in a volley, what was then still to report of that volley. Undo goes back to it. */
  readonly calledAt?: Readonly<Partial<Record<Cell, readonly Cell[]>>>;
  /** The cells whose answers were taken back, which are awaited before any other. */
  readonly reopened?: readonly Cell[];
  readonly volley: number;
  /** Whether the terminal was last asked to letter the rows. The page has one setting for all its boards. */
  readonly letterRows: boolean;
}

export interface KeptNotes {
  readonly notes: Notes;
  /** When they last changed. */
  readonly played: number;
}

export const notesSchema: z.ZodMiniType<Notes> = z
  .object({
    rules: rulesSchema,
    answers: z.array(heardSchema),
    called: z.array(cellSchema),
    calledAt: z.optional(z.record(z.string(), z.array(cellSchema))),
    reopened: z.optional(z.array(cellSchema)),
    volley: z.int().check(z.minimum(1)),
    letterRows: z.boolean(),
  })
  .check(z.refine(followsRules));

export const keptNotesSchema: z.ZodMiniType<KeptNotes> = z.object({ notes: notesSchema, played: timeSchema });

/** Version 2 has house rules, and reports among the answers. Notes that need neither are written as version 1. */
const HEAD = { format: 'battleship-assist', version: 2 };
const headSchema = z.object({ format: z.literal(HEAD.format), version: z.int(), played: z.optional(timeSchema) });

/** The page keeps any number of games, each under an id of its own. */
export const NOTES: Format<KeptNotes> = {
  kind: 'adviser',
  stored: ({ notes, played }) => ({ ...HEAD, version: versionFor(notes.rules), ...notes, played }),
  parse(data) {
    const head = headSchema.safeParse(data).data;
    if (!head) return refuse('damaged');
    const known = checkVersion(head.version, HEAD.version);
    if (!known.ok) return asStored(known);
    const notes = notesSchema.safeParse(data).data;
    return notes ? accept({ notes, played: head.played ?? 0 }) : refuse('damaged');
  },
};

/** The terminal keeps one game for each set of rules, under their `rulesKey`. */
export const NOTES_BY_RULES: Format<KeptNotes> = {
  ...NOTES,
  kind: 'assist',
  parse(data, id) {
    const parsed = NOTES.parse(data, id);
    return parsed.ok && rulesKey(parsed.value.notes.rules) !== id ? refuse('damaged') : parsed;
  },
};

function followsRules({ rules, answers, called, calledAt = {}, reopened = [], volley }: Notes): boolean {
  if (!checkRules(rules).ok || volley > largestVolley(rules)) return false;
  const inFleet = (ship: string): boolean => rules.fleet.some(({ name }) => name === ship);
  function wellNamed(heard: Heard): boolean {
    if (!isReport(heard)) return heard.ship === undefined ? heard.outcome !== 'sunk' : inFleet(heard.ship);
    const { cells, hits, struck = [], sunk = [] } = heard;
    return tellsTotals(rules) && hits <= cells.length && [...struck, ...sunk].every(inFleet);
  }
  const fired = answers.flatMap(cellsOf);
  const aims = [[...fired, ...called], [...fired, ...reopened], ...Object.values(calledAt)];
  const blank = new TargetingGrid(rules);
  return answers.every(wellNamed) && aims.every((cells = []) => blank.checkAim(cells).ok);
}
