// What JavaScript lets a caller get wrong. The library checks it here, so that the rooms behind can trust their types.

import { berthOf, kindOf, type Placement } from '../game/berths.js';
import type { Cell } from '../game/cell.js';
import { countKinds, type Rules } from '../game/rules.js';
import type { SeatNumber } from '../game/shot.js';
import type { Action } from '../game/view.js';

export interface BadArgument {
  readonly code: 'bad-argument';
  /** The argument, or a path within it such as `ships.0.direction`. */
  readonly field: string;
  /** What it must be, in English. */
  readonly expected: string;
}

/** The game's own refusal, with the field that caused it. */
export type WrongFleet = Omit<BadArgument, 'code'> & { readonly code: 'wrong-fleet' };

const CELL = /^[A-Z](?:0|[1-9]\d*)$/;
export const A_CELL = "a capital letter and a number, such as 'A1' (parseCell reads other spellings)";

export function bad(field: string, expected: string): BadArgument {
  return { code: 'bad-argument', field, expected };
}

export function oneOf(values: readonly unknown[]): string {
  const spelt = values.map((value) => (typeof value === 'string' ? `'${value}'` : String(value)));
  return spelt.length > 1 ? `${spelt.slice(0, -1).join(', ')} or ${spelt.at(-1)}` : spelt.join();
}

export function wordFault({ field, expected }: BadArgument | WrongFleet): string {
  return `${field} must be ${expected}.`;
}

/** For a call that gives no `Result`. */
export function throwIf(fault: BadArgument | WrongFleet | undefined): void {
  if (fault) throw new TypeError(wordFault(fault), { cause: fault });
}

export function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Unlike `Array.isArray`, it leaves the type of the items as it was. */
export function isList(value: unknown): boolean {
  return Array.isArray(value);
}

export function isSeat(value: unknown): value is SeatNumber {
  return value === 0 || value === 1;
}

/** Where every field may be left out, a misspelt one would pass unnoticed. */
export function faultInFields(name: string, value: object, fields: readonly string[]): BadArgument | undefined {
  if (!isObject(value)) return bad(name, `an object like { ${fields.join(', ')} }`);
  const stray = Object.keys(value).find((field) => !fields.includes(field));
  return stray === undefined ? undefined : bad(`${name}.${stray}`, `left out, or spelt ${oneOf(fields)}`);
}

export function faultInSeed(seed: unknown): BadArgument | undefined {
  return typeof seed === 'string' || Number.isFinite(seed) ? undefined : bad('seed', 'a string or a number');
}

function isCell(value: unknown): boolean {
  return typeof value === 'string' && CELL.test(value);
}

/** Whether they are on the grid is for the game to say. */
export function faultInCells(field: string, cells: unknown): BadArgument | undefined {
  if (!Array.isArray(cells)) return bad(field, "an array of cells, such as ['A1']");
  const index = cells.findIndex((cell) => !isCell(cell));
  return index < 0 ? undefined : bad(`${field}.${index}`, A_CELL);
}

export function faultInShip(field: string, ship: Placement, rules: Rules): BadArgument | undefined {
  if (!isObject(ship)) return bad(field, 'an object like { name, at, direction } or { name, cells }');
  const { name, at, direction, cells } = ship;
  if (typeof name !== 'string') return bad(`${field}.name`, shipNames(rules));
  const inCells = cells === undefined ? undefined : faultInCells(`${field}.cells`, cells);
  if (inCells || (cells && at === undefined && direction === undefined)) return inCells;
  if (!isCell(at)) return bad(`${field}.at`, A_CELL);
  if (direction !== 'right' && direction !== 'down') return bad(`${field}.direction`, oneOf(['right', 'down']));
  if (!cells) return undefined;
  const straight = berthOf(rules, { name, at, direction })?.cells ?? [];
  const agree = String(straight.toSorted()) === String([...(cells as readonly Cell[])].sort());
  return agree ? undefined : bad(`${field}.cells`, 'left out, or the cells that at and direction give');
}

/** Only the form of each ship. Whether they make a legal fleet is for the game to say. */
export function faultInShips(field: string, ships: readonly Placement[], rules: Rules): BadArgument | undefined {
  if (!isList(ships)) return bad(field, 'an array of placed ships, as randomFleet gives');
  for (const [index, ship] of ships.entries()) {
    const fault = faultInShip(`${field}.${index}`, ship, rules);
    if (fault) return fault;
  }
  return undefined;
}

export function explainWrongFleet(field: string, ships: readonly Placement[], rules: Rules): WrongFleet {
  const stranger = ships.findIndex(({ name }) => !kindOf(rules, name));
  if (stranger >= 0) return { code: 'wrong-fleet', field: `${field}.${stranger}.name`, expected: shipNames(rules) };
  const fleet = countKinds(rules.fleet).map(({ name, count }) => `${count} ${name}`);
  return { code: 'wrong-fleet', field, expected: `the fleet of these rules: ${fleet.join(', ')}` };
}

function shipNames({ fleet }: Rules): string {
  return oneOf(countKinds(fleet).map(({ name }) => name));
}

export function faultInAction(action: Action, rules: Rules): BadArgument | undefined {
  if (!isObject(action)) return bad('action', "an object such as { type: 'fire', cells: ['A1'] }");
  if (action.type === 'fire') return faultInCells('cells', action.cells);
  if (action.type === 'place') return faultInShips('ships', action.ships, rules);
  if (action.type === 'resign' || action.type === 'forfeit') return undefined;
  return bad('type', oneOf(['place', 'fire', 'resign', 'forfeit']));
}
