import * as z from 'zod/mini';
import type { Cell } from '../game/cell.js';
import { parseRules } from '../game/parse.js';
import type { RulesRefusal } from '../game/check-rules.js';
import { inRows } from '../game/grid.js';
import { accept, refuse, type Result } from '../game/result.js';
import { countKinds, type Rules } from '../game/rules.js';
import { answerShape, faultyField, reportShape } from '../game/schemas.js';
import { berthOf, hasShape, kindOf, type Placement } from '../game/berths.js';
import type { Answer, Heard, Report, Shot } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { pictureOf } from '../play/picture.js';
import { bad, type BadArgument, faultInShip } from './arguments.js';

export interface UnknownShip {
  readonly code: 'no-such-ship';
  readonly text: string;
  readonly names: readonly string[];
}

/** `shot` counts from 1, as in a record's refusals. */
export type AnswersRefusal =
  | BadArgument
  | RulesRefusal
  | UnknownShip
  | { readonly code: 'off-grid' | 'already-shot'; readonly cell: Cell }
  | { readonly code: 'bad-answer'; readonly shot: number; readonly field: string }
  | { readonly code: 'two-shooters' };

const answerSchema = z.object(answerShape);
/** Strict, since a misspelt `sunk` would say that nothing sank. */
const reportSchema = z.strictObject({ ...reportShape, by: z.optional(z.unknown()) });

/** Where a caller's rules and answers become a targeting grid. Whether any layout explains them is not asked here. */
export function checkAnswers(rules: Rules, answers: readonly Heard[]): Result<TargetingGrid, AnswersRefusal> {
  if (!Array.isArray(answers)) return refuse(bad('answers', 'an array of { cell, outcome, ship }'));
  const checked = parseRules(rules);
  if (!checked.ok) return checked;
  // A view's shots have the shape of answers, and both seats' together would give the odds of no real board.
  const shooters = new Set(answers.map((answer: Partial<Shot> | null) => answer?.by));
  if (shooters.has(0) && shooters.has(1)) return refuse({ code: 'two-shooters' });

  const targeting = new TargetingGrid(checked.value);
  for (const data of answers as readonly (Partial<Report> | null)[]) {
    const answer = data?.cells === undefined ? checkAnswer(data, targeting) : checkReport(data, targeting);
    if (!answer.ok) return answer;
    targeting.record(answer.value);
  }
  return accept(targeting);
}

function checkAnswer(data: unknown, earlier: TargetingGrid): Result<Answer, AnswersRefusal> {
  const shot = earlier.heard.length + 1;
  const parsed = answerSchema.safeParse(data);
  if (!parsed.success) return refuse({ code: 'bad-answer', shot, field: faultyField(parsed.error) || 'cell' });
  const { cell, outcome, ship } = parsed.data;
  if (!earlier.grid.contains(cell)) return refuse({ code: 'off-grid', cell });
  if (earlier.answerAt(cell)) return refuse({ code: 'already-shot', cell });
  const misnamed = ship ? outcome === 'miss' : outcome === 'sunk';
  if (misnamed || (!ship && outcome === 'hit' && namesAShip(data as object, earlier.rules)))
    return refuse({ code: 'bad-answer', shot, field: 'ship' });
  if (!ship) return accept({ cell, outcome });
  const named = checkShipName(earlier.rules, ship);
  return named.ok ? accept({ cell, outcome, ship }) : named;
}

/** An answer may carry fields of the caller's own, but a ship's name in one of them was meant for `ship`. */
function namesAShip(answer: object, rules: Rules): boolean {
  const others = Object.entries(answer).filter(([field]) => !(field in answerShape));
  return others.some(([, value]) => rules.fleet.some(({ name }) => name === value));
}

function checkReport(data: unknown, earlier: TargetingGrid): Result<Report, AnswersRefusal> {
  const faulty = (field: string): Result<never, AnswersRefusal> =>
    refuse({ code: 'bad-answer', shot: earlier.heard.length + 1, field });
  const parsed = reportSchema.safeParse(data);
  if (!parsed.success) return faulty(faultyField(parsed.error));
  const { cells, hits, struck, sunk = [] } = parsed.data;
  if (cells.length === 0) return faulty('cells');
  const aimed = earlier.checkAim(cells);
  if (!aimed.ok)
    return refuse({ code: aimed.refusal.code === 'off-grid' ? 'off-grid' : 'already-shot', cell: aimed.refusal.cell });
  if (hits < 0 || hits > cells.length) return faulty('hits');
  if (struck && struck.length !== hits) return faulty('struck');
  if (sunk.length > hits) return faulty('sunk');
  for (const name of [...(struck ?? []), ...sunk]) {
    const named = checkShipName(earlier.rules, name);
    if (!named.ok) return named;
  }
  return accept(parsed.data);
}

export function checkShipName({ fleet }: Rules, text: string): Result<void, UnknownShip> {
  const names = countKinds(fleet).map(({ name }) => name);
  return names.includes(text) ? accept() : refuse({ code: 'no-such-ship', text, names });
}

export interface KnownCell {
  readonly cell: Cell;
  /** `empty` is unshot, but water because ships may not touch. A wreck is all `sunk` once only one place fits it. */
  readonly mark: 'unshot' | 'unknown' | 'empty' | 'ship' | 'miss' | 'hit' | 'sunk';
  /** The name of the ship there, if it is known. */
  readonly ship?: string;
}

export type ShipRefusal =
  BadArgument | RulesRefusal | UnknownShip | { readonly code: 'ship-off-grid' | 'wrong-shape'; readonly ship: string };

/** What one shooter's answers say of each cell, by row and then column, as the game's own screens mark it. */
export function knownCells(rules: Rules, answers: readonly Heard[]): Result<KnownCell[][], AnswersRefusal> {
  const targeting = checkAnswers(rules, answers);
  if (!targeting.ok) return targeting;
  const { grid, squares } = pictureOf(targeting.value);
  const known = squares.map(({ cell, mark, ship }): KnownCell => {
    return { cell, mark: mark === 'called' ? 'unshot' : mark, ...(ship && { ship }) };
  });
  return accept(inRows(grid, known));
}

/** The cells that a placed ship covers, in reading order. */
export function shipCells(rules: Rules, ship: Placement): Result<Cell[], ShipRefusal> {
  const checked = parseRules(rules);
  if (!checked.ok) return checked;
  const fault = faultInShip('ship', ship, checked.value);
  if (fault) return refuse(fault);
  const named = checkShipName(checked.value, ship.name);
  if (!named.ok) return named;
  const kind = kindOf(checked.value, ship.name)!;
  if (!hasShape(checked.value, kind, ship)) return refuse({ code: 'wrong-shape', ship: kind.name });
  const berth = berthOf(checked.value, ship);
  return berth ? accept([...berth.cells]) : refuse({ code: 'ship-off-grid', ship: ship.name });
}
