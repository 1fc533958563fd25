// The adviser's thinking. It takes and gives plain data, so that the page can run it in a worker.

import type { Cell } from '../../game/cell.js';
import { accept, refuse, type Result } from '../../game/result.js';
import { cellsOf, type Heard } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { callsVolleys, tellsTotals } from '../../game/turns.js';
import { computeOdds, type Odds, type OddsRefusal } from '../../knowledge/odds.js';
import { advise } from '../../review/advice.js';
import { type Hint, hintsFor } from '../../review/hints.js';
import type { Notes } from '../../storage/notes.js';
import { findConflict, mayFit } from './conflict.js';
import { callSizeIn, isFinished, targetingIn } from './notes.js';
import { type Correction, findSlips } from './slips.js';

export interface Outlook {
  readonly odds: Result<Odds, OddsRefusal>;
  /** Empty once there is nothing to find. */
  readonly advice: readonly Cell[];
  /** The first of them, with its reason, unless the volley has been called. */
  readonly hint?: Hint;
}

export interface Contradiction {
  readonly refused: Heard;
  /** All that came before it, which may include the start of the same report. */
  readonly earlier: readonly Heard[];
  /** Those of them that rule it out. Empty if it could not be true whatever they had been. */
  readonly conflict: readonly Heard[];
  /** The likeliest corrections of one earlier answer that let the whole entry stand, best first. */
  readonly slips: readonly Correction[];
  /** The whole entry, to be noted after a correction. */
  readonly reported: readonly Heard[];
}

export const adviserWork = { outlook, report, takeBack };

function outlook(notes: Notes): Outlook {
  const targeting = targetingIn(notes);
  const odds = computeOdds(targeting);
  if (isFinished(notes) || (!odds.ok && odds.refusal.code === 'impossible')) return { odds, advice: [] };
  if (notes.called.length > 0) return { odds, advice: notes.called };
  if (!odds.ok) return { odds, advice: advise(targeting, callSizeIn(notes)) };
  const hints = hintsFor(targeting, odds.value, callSizeIn(notes));
  return { odds, advice: hints.map(({ cell }) => cell), hint: hints[0] };
}

/** Takes all the answers or none. `advice` is what the player was last advised. */
function report(notes: Notes, advice: readonly Cell[], reported: readonly Heard[]): Result<Notes, Contradiction> {
  const answers = [...notes.answers, ...reported];
  const untrue = firstUntrue({ ...notes, answers }, notes.answers.length);
  if (untrue) {
    const earlier = answers.slice(0, answers.indexOf(untrue));
    const conflict = findConflict(new TargetingGrid(notes.rules, earlier), untrue);
    // A correction that mends the clash must touch every set of answers that clash, and so this one.
    const slips = findSlips(notes.rules, answers, conflict);
    return refuse({ refused: untrue, earlier, conflict, slips, reported });
  }
  return accept(
    reported.reduce((sofar, heard, index) => withHeard(sofar, heard, index ? sofar.called : advice), notes),
  );
}

function withHeard(notes: Notes, heard: Heard, advice: readonly Cell[]): Notes {
  const { rules, reopened = [] } = notes;
  const [cell] = cellsOf(heard);
  const answers = [...notes.answers, heard];
  // A volley's totals end it, however few cells they name.
  if (tellsTotals(rules)) return { ...notes, answers, called: [], reopened: [] };
  const without = (cells: readonly Cell[]): Cell[] => cells.filter((other) => other !== cell);
  const volley = advice.includes(cell) ? advice : notes.called;
  const awaited = advice.includes(cell) || reopened.includes(cell);
  return {
    ...notes,
    answers,
    called: awaited ? without(volley) : [],
    reopened: reopened.includes(cell) ? without(reopened) : [],
    ...(callsVolleys(rules) && { calledAt: { ...notes.calledAt, [cell]: volley } }),
  };
}

/**
 * Takes back the answer or report about a cell, and any later one that can't stand without it, as a sinking needs its
 * hits. Their cells are awaited again.
 */
function takeBack(notes: Notes, cell: Cell): { notes: Notes; taken: Heard[] } {
  const from = notes.answers.findIndex((answer) => cellsOf(answer).includes(cell));
  const taken: Heard[] = [];
  let left = notes;
  let next: Heard | undefined = notes.answers[from];
  while (next) {
    taken.push(next);
    left = { ...notes, answers: notes.answers.filter((answer) => !taken.includes(answer)) };
    next = firstUntrue(left, from);
  }
  const reopened = (tellsTotals(notes.rules) ? taken.slice(0, 1) : taken).flatMap(cellsOf);
  const called = from === notes.answers.length - 1 ? calledBefore(notes, cell) : notes.called;
  const known = targetingIn(left);
  return { notes: { ...left, reopened, called: called.filter((each) => !known.answerAt(each)) }, taken };
}

/** What was still to report when the last answer, about `cell`, was given. */
function calledBefore({ rules, called, calledAt, volley }: Notes, cell: Cell): readonly Cell[] {
  if (!callsVolleys(rules) || tellsTotals(rules)) return [];
  // Notes need not have `calledAt`. Then the cell joins a volley that has room for it.
  return calledAt?.[cell] ?? (called.length < volley ? [cell, ...called] : [cell]);
}

function firstUntrue({ rules, answers }: Notes, from: number): Heard | undefined {
  const holds = (count: number): boolean => mayFit(new TargetingGrid(rules, answers.slice(0, count)));
  if (holds(answers.length)) return undefined;
  return answers.find((_, index) => index >= from && !holds(index + 1));
}
