import * as z from 'zod/mini';
import type { Placement } from '../game/berths.js';
import type { Cell } from '../game/cell.js';
import { parseJson } from '../game/parse.js';
import { LIMITS } from '../game/rules.js';
import { cellSchema, faultyField, fleetSchema } from '../game/schemas.js';
import { Forfeit } from '../play/opponent.js';

const placeSchema = z.object({ ships: fleetSchema });
const shootSchema = z.object({ cells: z.array(cellSchema) });

const A_CELL = 'a cell in quotes, such as "D4"';
/** By the end of a field's path, without the number of an item. */
const ALLOWED: Record<string, string> = {
  ships: `a list of at most ${LIMITS.maxShips} ships`,
  'ships[]': 'a ship, such as {"name":"Cruiser","at":"B2","direction":"right"}',
  name: 'the name of a ship in the rules, in quotes',
  at: A_CELL,
  direction: '"right" or "down"',
  cells: 'a list of cells, such as ["D4"]',
  'cells[]': A_CELL,
};

/** The fleet in a bot's answer to `place`, or a `Forfeit` that says what is wrong with the line. */
export function readFleet(line: string): Placement[] {
  return read(line, placeSchema, '{"ships":[…]}').ships;
}

/** The same, for `shoot`. */
export function readCells(line: string): Cell[] {
  return read(line, shootSchema, '{"cells":[…]}').cells;
}

function read<Answer>(line: string, schema: z.ZodMiniType<Answer>, form: string): Answer {
  const data = parseJson(line);
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const path = faultyField(parsed.error);
  const instead = `answered ${excerpt(line, 60)} instead of ${form}`;
  if (!path) throw new Forfeit(instead, { code: 'bad-line' });

  const value = path.split('.').reduce((within, key) => (within as Record<string, unknown> | undefined)?.[key], data);
  if (value === undefined && !path.includes('.')) throw new Forfeit(instead, { code: 'bad-field' });
  const field = path.replace(/\.(\d+)/g, '[$1]');
  const allowed = ALLOWED[field.replace(/^.*\./, '').replace(/\d+/, '')];
  const deed = value === undefined ? `left out ${field}` : `gave ${quote(value)} as ${field}`;
  throw new Forfeit(`${deed}, which must be ${allowed}`, { code: 'bad-field' });
}

function quote(value: unknown): string {
  try {
    return excerpt(JSON.stringify(value), 60);
  } catch {
    // It can be nested deeper than the stack.
    return 'a nested value';
  }
}

/** The start of a bot's text, cut between characters. */
export function excerpt(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, '')}…` : text;
}
