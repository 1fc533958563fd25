import type { Difficulty } from '../../puzzle/deduction/step.js';
import { makeLinkName, parseCode } from '../../puzzle/formats/code.js';
import { Pencil } from '../../puzzle/pencil.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { UNKNOWN } from '../../puzzle/signs.js';
import {
  type EntryDraft,
  entryFormat,
  type Progress,
  progressFormat,
  type Solving,
  solvingFormat,
} from '../../storage/puzzles.js';
import type { Store } from '../../storage/store.js';
import { addDays, type Day, dayOf } from './days.js';

export interface BegunPuzzle {
  readonly code: string;
  /** What follows `#/puzzle/` in its address. */
  readonly linkName: string;
  /** As `10×10`. */
  readonly size: string;
  readonly level?: Difficulty;
  /** The day whose puzzle it is. */
  readonly day?: Day;
  /** In milliseconds since 1970, or 0 if it was stored without a time. */
  readonly played: number;
  /** Whether it was ever solved, whatever its marks are today. */
  readonly solved: boolean;
  readonly solvedOn?: Day;
  /** In milliseconds, if it can be a best time. */
  readonly time?: number;
}

export const sizeName = (width: number, height: number = width): string => `${width}×${height}`;

/** Every puzzle that was marked, hinted at, entered or solved, newest first. */
export function begunPuzzles(store: Store): BegunPuzzle[] {
  const stored = store.of(progressFormat).entries();
  const begun = stored.flatMap(([code, progress]) => {
    const puzzle = parseCode(code);
    if (!puzzle) return [];
    const solving = store.of(solvingFormat).get(code) ?? solvingInMarks(puzzle, progress);
    if (!solving && !progress.entered && !isTouched(puzzle, progress)) return [];
    const { level, day, played = 0 } = progress;
    const result = { solved: solving !== undefined, solvedOn: solving?.day, time: solving?.time };
    const size = sizeName(puzzle.width, puzzle.height);
    return { code, linkName: makeLinkName(puzzle, level), size, level, day, played, ...result };
  });
  return begun.sort((one, other) => other.played - one.played);
}

/** Progress may be stored without its solving. Then the day of the last mark stands in. */
export function solvingInMarks(puzzle: Puzzle, { marks, solved, played }: Progress): Solving | undefined {
  if (!(solved ?? (marks.length > 0 && new Pencil(puzzle, marks).finished))) return undefined;
  return { day: played === undefined ? undefined : dayOf(played) };
}

export function isTouched({ givens }: Puzzle, { marks, hints }: Progress): boolean {
  return hints > 0 || marks.some((mark, index) => mark !== UNKNOWN && givens[index] === '.');
}

/** The puzzle that is being entered, if it has a clue and has yet to be played. */
export function unfinishedEntry(store: Store): EntryDraft | undefined {
  const draft = store.of(entryFormat).get('');
  if (!draft || draft.finished) return undefined;
  const hasCount = [...draft.rows, ...draft.columns].some((count) => count !== null);
  const hasPiece = Object.values(draft.pieces).some((given) => given !== '.');
  return hasCount || hasPiece || draft.pasted ? draft : undefined;
}

/** Days in a row whose puzzle was solved before the day was out. Today's is not missed until it is over. */
export function streakOf(begun: readonly BegunPuzzle[], today: Day): number {
  const kept = new Set(begun.filter(({ day, solvedOn }) => day && solvedOn && solvedOn <= day).map(({ day }) => day));
  const last = kept.has(today) ? today : addDays(today, -1);
  let length = 0;
  while (kept.has(addDays(last, -length))) length++;
  return length;
}

/** The quickest solving at one size and level. */
export function bestOf(begun: readonly BegunPuzzle[], size: string, level?: Difficulty): BegunPuzzle | undefined {
  const rivals = begun.filter((one) => level && one.level === level && one.size === size && one.time !== undefined);
  return rivals.sort((one, other) => one.time! - other.time!)[0];
}

/** An import can bring a second puzzle for a day, and then a solved one counts. */
export function begunOn(begun: readonly BegunPuzzle[], day: Day): BegunPuzzle | undefined {
  const ofTheDay = begun.filter((one) => one.day === day);
  return ofTheDay.find(({ solved }) => solved) ?? ofTheDay[0];
}
