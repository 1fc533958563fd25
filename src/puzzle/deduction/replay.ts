import { sameKind } from '../fleet.js';
import { clearCorners, countLine, findBrokenLine, followPiece, useOneSpare } from './cell-rules.js';
import type { Position } from './position.js';
import { findNoFit, tooMany, weigh } from './ship-rules.js';
import { type Finding, type Impossibility, isClash, type Refutation, type Rule, type Step } from './step.js';
import { choiceAt, keeping, openBerths, takeSurvey } from './survey.js';

// Tries an argument again on other marks, which is how one is shortened, or carried over to a player's board.

/** What one rule finds here, once the places of these refutations are crossed out. */
export function restate(position: Position, about: Rule | Impossibility, crossed: readonly Refutation[] = []): Finding {
  const broken = findBrokenLine(position);
  if (broken) return broken;
  if ('line' in about) return (about.code === 'one-spare' ? useOneSpare : countLine)(position, about.line);
  if (about.code === 'piece' || about.code === 'bad-piece') return followPiece(position, about.cell);
  if (about.code === 'corners' || about.code === 'touching') return clearCorners(position, about.cell);
  const found = restateOnShips(position, about, crossed);
  return found && { ...found, refutations: crossed };
}

function restateOnShips(position: Position, about: Rule | Impossibility, crossed: readonly Refutation[]): Finding {
  const survey = keeping(takeSurvey(position), ({ indexes }) => !crossed.some(({ cells }) => cells === indexes));
  if ('cell' in about) {
    const choice = choiceAt(position, survey, about.cell);
    return choice && weigh(position, choice);
  }
  if (!('length' in about)) return findNoFit(position, survey);
  const choice = survey.missing.find((kind) => sameKind(kind, about));
  if (!choice || choice.count === 0) return undefined;
  return choice.count < 0 ? tooMany(survey, choice) : weigh(position, choice);
}

/** The same guess followed by the same rules, if they still end in a clash. Steps that mark nothing drop out. */
export function replay(position: Position, refutation: Refutation): Refutation | undefined {
  const trial = position.supposing(refutation);
  const chain: Step[] = [];
  for (const { rule } of refutation.chain) {
    const found = restate(trial, rule);
    if (isClash(found)) return { ...refutation, chain, end: found };
    if (!found) continue;
    trial.apply(found);
    chain.push(found);
  }
  const { clash, refutations = [] } = refutation.end;
  const open = refutations.length > 0 ? openBerths(takeSurvey(trial)) : [];
  const cases = refutations
    .filter(({ cells }) => open.some(({ indexes }) => indexes === cells))
    .flatMap((inner) => replay(trial, inner) ?? []);
  const end = restate(trial, clash, cases);
  return isClash(end) ? { ...refutation, chain, end } : undefined;
}

/** Leaves out every step that the clash can do without, also in the refutations inside. */
export function shorten(position: Position, refutation: Refutation): Refutation {
  let best = refutation;
  for (let number = best.chain.length - 1; number >= 0; number = Math.min(number, best.chain.length) - 1) {
    best = replay(position, { ...best, chain: best.chain.toSpliced(number, 1) }) ?? best;
  }
  if (!best.end.refutations?.length) return best;
  const trial = position.supposing(best);
  for (const step of best.chain) trial.apply(step);
  const refutations = best.end.refutations.map((inner) => shorten(trial, inner));
  return { ...best, end: { ...best.end, refutations } };
}
