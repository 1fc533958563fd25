import { frozen } from './frozen.js';
import { answersIn, type Heard, isReport, type SeatNumber, type SeatReport, type Shot } from './shot.js';

/** All that has been told of a game's shots. The entries are frozen, so that views can share them. */
export interface Log {
  readonly shots: Shot[];
  readonly reports: SeatReport[];
}

/** What one action fired. */
export interface Fired {
  /** Cells of a volley after the last sinking have none, unless only totals are told. */
  readonly shots: readonly Shot[];
  /** Only where totals alone are told. */
  readonly report?: SeatReport;
}

export function note({ shots, reports }: Log, by: SeatNumber, heard: Heard): void {
  if (isReport(heard)) reports.push(frozen({ by, ...heard }));
  for (const { cell, outcome, ship } of answersIn(heard)) {
    // Spelt out, since a spread here makes every shot of a game slower.
    shots.push(Object.freeze(ship ? { by, cell, outcome, ship } : { by, cell, outcome }));
  }
}

/** The latest action's part of a log that had `start` shots before it. */
export function firedSince(log: Log, start: number): Fired {
  const shots = log.shots.slice(start);
  return shots.length > 0 && log.reports.length > 0 ? { shots, report: log.reports.at(-1) } : { shots };
}
