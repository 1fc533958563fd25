import type { Berth } from '../../game/grid.js';
import { findBrokenLine } from './cell-rules.js';
import type { Position } from './position.js';
import { restate } from './replay.js';
import { findNoFit, ruleOf, tooFew, weigh } from './ship-rules.js';
import { type Finding, type Impossibility, isClash, MOST_CROSSED, type Refutation, type Rule } from './step.js';
import { berthsOver, breadthOf, type Choice, choicesOf, isOpen, keeping, openBerths, type Survey } from './survey.js';

// Steps that follow once some places that seem to fit are crossed out.

/** Berths to cross out, the rule that then marks something, and how much that is to read. */
interface Plan {
  readonly rule: Rule;
  readonly crossed: readonly Berth[];
  readonly size: number;
}

/** With more places than these to block, nobody sees at a glance that one ship leaves another no room. */
const FEW_PLACES = 6;

/** Crosses out a few places that fail at once: they starve a line, or leave another ship no room. */
export function crossAtAGlance(position: Position, survey: Survey): Finding {
  const choices = choicesOf(position, survey);
  const narrow = choices.filter((choice) => breadthOf(choice) <= FEW_PLACES);
  const faults = new Map<Berth, Impossibility>();
  for (const berth of openBerths(survey)) {
    const fault = faultOf(position.withShip(berth), narrow);
    if (fault) faults.set(berth, fault);
  }
  const plan = planCrossing(position, survey, (berth) => (faults.has(berth) ? 1 : Infinity));
  if (!plan || plan.size > MOST_CROSSED) return undefined;
  const refutations = plan.crossed.flatMap((berth): Refutation[] => {
    const fault = faults.get(berth);
    const end = fault && restate(position.withShip(berth), fault);
    return isClash(end) ? [{ guess: 'berth', cells: berth.indexes, chain: [], end }] : [];
  });
  return restate(position, plan.rule, refutations);
}

function faultOf(trial: Position, choices: readonly Choice[]): Impossibility | undefined {
  const broken = findBrokenLine(trial);
  if (broken) return broken.clash;
  const blocked = choices.find((choice) => !hasRoom(trial, choice));
  return blocked && tooFew(blocked).clash;
}

function hasRoom(position: Position, { berths, count }: Choice): boolean {
  let open = 0;
  for (let next = 0; next < berths.length && open < count; next++) if (isOpen(position, berths[next])) open++;
  return open === count;
}

/** The cheapest way to a mark, given what it costs to cross out each berth: `Infinity` for those that must stay. */
export function planCrossing(position: Position, survey: Survey, costOf: (berth: Berth) => number): Plan | undefined {
  let best: Plan | undefined;
  function consider(rule: Rule, against: readonly Berth[], spared: number): void {
    const crossed = against.toSorted((a, b) => costOf(a) - costOf(b) || 0).slice(0, against.length - spared);
    const size = crossed.reduce((total, berth) => total + costOf(berth), 0);
    if (size < (best?.size ?? Infinity)) best = { rule, crossed, size };
  }
  const stays = (berth: Berth): boolean => costOf(berth) === Infinity;

  for (const choice of choicesOf(position, survey)) {
    const { berths, count } = choice;
    const found = weigh(position, { ...choice, berths: berths.filter(stays) });
    if (!found || isClash(found)) continue;
    // A mark follows once the berths that don't make it are too few to hold the ships.
    for (const [cells, part] of [
      [found.ships, 'indexes'],
      [found.water, 'halo'],
    ] as const) {
      for (const cell of cells)
        consider(
          ruleOf(choice),
          berths.filter((one) => !one[part].includes(cell)),
          count - 1,
        );
    }
  }
  const noFit = findNoFit(position, keeping(survey, stays));
  if (noFit) for (const cell of noFit.water) consider(noFit.rule, berthsOver(survey, cell), 0);
  return best;
}
