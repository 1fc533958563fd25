// The adviser's thinking. It takes and gives plain data, so that the page can run it in a worker.

import type { Cell } from '../../game/cell.js';
import { accept, refuse, type Result } from '../../game/result.js';
import { cellsOf, type Heard, isReport } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { computeOdds, type Odds, type OddsRefusal } from '../../knowledge/odds.js';
import { advise } from '../../review/advice.js';
import type { Notes } from '../../storage/notes.js';
import { findConflict, mayFit } from './conflict.js';
import { callSizeIn, isFinished, targetingIn } from './notes.js';

export interface Outlook {
  readonly odds: Result<Odds, OddsRefusal>;
  /** Empty once there is nothing to find. */
  readonly advice: readonly Cell[];
}

export interface Contradiction {
  readonly refused: Heard;
  /** All that came before it, which may include the start of the same report. */
  readonly earlier: readonly Heard[];
  /** Those of them that rule it out. Empty if it could not be true whatever they had been. */
  readonly conflict: readonly Heard[];
}

export const adviserWork = { outlook, report, takeBack };

function outlook(notes: Notes): Outlook {
  const targeting = targetingIn(notes);
  const odds = computeOdds(targeting);
  if (isFinished(notes) || (!odds.ok && odds.refusal.code === 'impossible')) return { odds, advice: [] };
  return { odds, advice: notes.called.length > 0 ? notes.called : advise(targeting, callSizeIn(notes)) };
}

/** Takes all the answers or none. `advice` is what the player was last advised. */
function report(notes: Notes, advice: readonly Cell[], reported: readonly Heard[]): Result<Notes, Contradiction> {
  const answers = [...notes.answers, ...reported];
  const untrue = firstUntrue({ ...notes, answers }, notes.answers.length);
  if (untrue) {
    const earlier = answers.slice(0, answers.indexOf(untrue));
    const conflict = findConflict(new TargetingGrid(notes.rules, earlier), untrue);
    return refuse({ refused: untrue, earlier, conflict });
  }
  const fired = reported.flatMap(cellsOf);
  const rest = advice.filter((cell) => !fired.includes(cell));
  // A volley's totals end it, however few cells they name.
  const following = !reported.some(isReport) && rest.length === advice.length - fired.length;
  return accept({ ...notes, answers, called: following ? rest : [] });
}

/** Takes back the answer or report about a cell, and any later one that can't stand without it, as a sinking needs its hits. */
function takeBack(notes: Notes, cell: Cell): { notes: Notes; taken: Heard[] } {
  const from = notes.answers.findIndex((answer) => cellsOf(answer).includes(cell));
  const taken: Heard[] = [];
  let left = notes;
  let next: Heard | undefined = notes.answers[from];
  while (next) {
    taken.push(next);
    left = { ...notes, answers: notes.answers.filter((answer) => !taken.includes(answer)), called: [] };
    next = firstUntrue(left, from);
  }
  return { notes: left, taken };
}

function firstUntrue({ rules, answers }: Notes, from: number): Heard | undefined {
  const holds = (count: number): boolean => mayFit(new TargetingGrid(rules, answers.slice(0, count)));
  if (holds(answers.length)) return undefined;
  return answers.find((_, index) => index >= from && !holds(index + 1));
}
