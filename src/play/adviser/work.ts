// The adviser's thinking. It takes and gives plain data, so that the page can run it in a worker.

import type { Cell } from '../../game/cell.js';
import { accept, refuse, type Result } from '../../game/result.js';
import type { Answer } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { computeOdds, type Odds, type OddsRefusal } from '../../knowledge/odds.js';
import { advise } from '../../review/advice.js';
import type { Notes } from '../../storage/notes.js';
import { findConflict, mayFit } from './conflict.js';
import { isFinished, targetingIn } from './notes.js';

export interface Outlook {
  readonly odds: Result<Odds, OddsRefusal>;
  /** Empty once there is nothing to find. */
  readonly advice: readonly Cell[];
}

export interface Contradiction {
  readonly refused: Answer;
  /** All that came before it, which may include the start of the same report. */
  readonly earlier: readonly Answer[];
  /** Those of them that rule it out. Empty if it could not be true whatever they had been. */
  readonly conflict: readonly Answer[];
}

export const adviserWork = { outlook, report, takeBack };

function outlook(notes: Notes): Outlook {
  const targeting = targetingIn(notes);
  const odds = computeOdds(targeting);
  if (isFinished(notes) || (!odds.ok && odds.refusal.code === 'impossible')) return { odds, advice: [] };
  return { odds, advice: notes.called.length > 0 ? notes.called : advise(targeting, notes.volley) };
}

/** Takes all the answers or none. `advice` is what the player was last advised. */
function report(notes: Notes, advice: readonly Cell[], reported: readonly Answer[]): Result<Notes, Contradiction> {
  const answers = [...notes.answers, ...reported];
  const untrue = firstUntrue({ ...notes, answers }, notes.answers.length);
  if (untrue) {
    const earlier = answers.slice(0, answers.indexOf(untrue));
    const conflict = findConflict(new TargetingGrid(notes.rules, earlier), untrue);
    return refuse({ refused: untrue, earlier, conflict });
  }
  const rest = advice.filter((cell) => !reported.some((answer) => answer.cell === cell));
  const following = rest.length === advice.length - reported.length;
  return accept({ ...notes, answers, called: following ? rest : [] });
}

/** Takes back the answer about a cell, and any later one that can't stand without it, as a sinking needs its hits. */
function takeBack(notes: Notes, cell: Cell): { notes: Notes; taken: Answer[] } {
  const from = notes.answers.findIndex((answer) => answer.cell === cell);
  const taken: Answer[] = [];
  let left = notes;
  let next: Answer | undefined = notes.answers[from];
  while (next) {
    taken.push(next);
    left = { ...notes, answers: notes.answers.filter((answer) => !taken.includes(answer)), called: [] };
    next = firstUntrue(left, from);
  }
  return { notes: left, taken };
}

function firstUntrue({ rules, answers }: Notes, from: number): Answer | undefined {
  const holds = (count: number): boolean => mayFit(new TargetingGrid(rules, answers.slice(0, count)));
  if (holds(answers.length)) return undefined;
  return answers.find((_, index) => index >= from && !holds(index + 1));
}
