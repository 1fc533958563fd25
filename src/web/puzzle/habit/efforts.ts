import { type Progress, touchedPuzzles } from '../../storage/puzzles.js';
import { solvings } from '../../storage/timings.js';
import { type Day, dayOf } from './days.js';
import type { Effort } from './records.js';

export const sizeName = (width: number, height: number = width): string => `${width}×${height}`;

/** Every puzzle that is begun, or was once solved. */
export function storedEfforts(): Effort[] {
  return touchedPuzzles().map(({ code, puzzle, progress, solved: solvedNow }) => {
    const first = solvings.get(code);
    const solved = solvedNow || first !== undefined;
    // A puzzle that was solved before solvings were kept has only the time of its last mark.
    const solvedOn = solved ? (first ?? { day: dayPlayed(progress) }).day : undefined;
    const { level, day } = progress;
    return { code, size: sizeName(puzzle.width, puzzle.height), level, day, solved, solvedOn, time: first?.time };
  });
}

export function dayPlayed({ played }: Progress): Day | undefined {
  return played === undefined ? undefined : dayOf(played);
}
