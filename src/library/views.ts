import type { Cell } from '../game/cell.js';
import { Grid } from '../game/grid.js';
import { largestVolley } from '../game/rules.js';
import { OUTCOMES, type SeatReport, type Shot } from '../game/shot.js';
import { tellsTotals } from '../game/turns.js';
import type { View } from '../game/view.js';
import { bad, type BadArgument, isList, isObject, isSeat, throwIf } from './arguments.js';
import { requireRules } from './rules.js';

const AS_GIVEN = 'as game.view(seat) or practice.view() gives it';

/** A caller's view, with its rules checked. Throws if it has not the form of one. Whether it is true is not asked. */
export function requireView(view: View): View {
  if (!isObject(view) || !('rules' in view && 'turn' in view)) throwIf(bad('view', `a view, ${AS_GIVEN}`));
  const rules = requireRules(view.rules);
  const sound = rules === view.rules ? view : { ...view, rules };
  throwIf(faultInView(sound));
  return sound;
}

/** Without a schema, since a machine is handed a view at every move. */
function faultInView({ rules, you, turn, volley, shots, reports }: View): BadArgument | undefined {
  if (you !== null && !isSeat(you)) return bad('view.you', '0, 1 or null');
  if (turn !== null && !isSeat(turn)) return bad('view.turn', '0, 1 or null');
  if (turn !== null && !(Number.isInteger(volley) && volley >= 1 && volley <= largestVolley(rules))) {
    return bad('view.volley', `a whole number from 1 to ${largestVolley(rules)}`);
  }
  const grid = Grid.of(rules);
  const outcomes: readonly string[] = tellsTotals(rules) ? ['unknown'] : OUTCOMES;
  const isShot = (shot: Shot): boolean =>
    isSeat(shot?.by) && grid.contains(shot.cell) && outcomes.includes(shot.outcome);
  const isReport = (report: SeatReport): boolean =>
    isSeat(report?.by) &&
    Number.isInteger(report.hits) &&
    isList(report.cells) &&
    report.cells.every((cell) => grid.contains(cell));

  if (!tellsTotals(rules) && reports !== undefined) return bad('view.reports', 'left out, unless totals are told');
  const inShots = faultInList('view.shots', shots, isShot);
  return inShots ?? (tellsTotals(rules) ? faultInList('view.reports', reports!, isReport) : undefined);
}

function faultInList<Item>(
  field: string,
  items: readonly Item[],
  isSound: (item: Item) => boolean,
): BadArgument | undefined {
  if (!isList(items)) return bad(field, `an array, ${AS_GIVEN}`);
  const index = items.findIndex((item) => !isSound(item));
  return index < 0 ? undefined : bad(`${field}.${index}`, AS_GIVEN);
}

/** The cells that the viewer has not fired at, in reading order; for a spectator, the seat on turn. None outside play. */
export function legalCells(view: View): Cell[] {
  const { rules, you, turn, shots } = requireView(view);
  if (turn === null) return [];
  // A bot asks at every move, and a whole targeting grid takes several times as long.
  const grid = Grid.of(rules);
  const fired = new Uint8Array(grid.cells.length);
  for (const { by, cell } of shots) if (by === (you ?? turn)) fired[grid.indexOf(cell)] = 1;
  return grid.cells.filter((_, index) => !fired[index]);
}
