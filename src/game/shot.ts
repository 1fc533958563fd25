import type { Cell } from './cell.js';
import type { Rules } from './rules.js';

export type SeatNumber = 0 | 1;
export const SEATS = [0, 1] as const;

export function otherSeat(seat: SeatNumber): SeatNumber {
  return seat === 0 ? 1 : 0;
}

export const OUTCOMES = ['miss', 'hit', 'sunk'] as const;
/** `unknown` is for a shot of a volley whose totals alone were told. */
export type Outcome = (typeof OUTCOMES)[number] | 'unknown';

/** What the owner of a fleet says about a cell that was fired at. */
export interface Answer {
  readonly cell: Cell;
  readonly outcome: Outcome;
  /** Named when sunk, and on a hit if the rules reveal it. */
  readonly ship?: string;
}

export interface Shot extends Answer {
  readonly by: SeatNumber;
}

/** The totals of a volley. Names are sorted, so that their order tells nothing. */
export interface Report {
  readonly cells: readonly Cell[];
  readonly hits: number;
  /** A name for each hit, if the rules name hits. */
  readonly struck?: readonly string[];
  /** Left out if the rules tell of no sinkings. */
  readonly sunk?: readonly string[];
}

export interface SeatReport extends Report {
  readonly by: SeatNumber;
}

/** One thing that a shooter is told. */
export type Heard = Answer | Report;

export function isReport(heard: Heard): heard is Report {
  return 'cells' in heard;
}

export function cellsOf(heard: Heard): readonly Cell[] {
  return isReport(heard) ? heard.cells : [heard.cell];
}

export function isHit({ outcome }: Answer): boolean {
  return outcome === 'hit' || outcome === 'sunk';
}

/** All that is told of some answers when only their totals are. */
export function totalsOf({ reveal }: Pick<Rules, 'reveal'>, answers: readonly Answer[]): Report {
  const names = (some: readonly Answer[]): string[] => some.flatMap(({ ship }) => ship ?? []).sort();
  const hits = answers.filter(isHit);
  return {
    cells: answers.map(({ cell }) => cell),
    hits: hits.length,
    ...(reveal === 'hit' && { struck: names(hits) }),
    ...(reveal !== 'never' && { sunk: names(hits.filter(({ outcome }) => outcome === 'sunk')) }),
  };
}

/** An answer is the report on a volley of one. */
export function asReport(rules: Pick<Rules, 'reveal'>, heard: Heard): Report {
  return isReport(heard) ? heard : totalsOf(rules, [heard]);
}

/** An answer for each cell fired at. */
export function answersIn(heard: Heard): Answer[] {
  return isReport(heard) ? heard.cells.map((cell) => ({ cell, outcome: 'unknown' })) : [heard];
}

export function shotsBy(seat: SeatNumber, shots: readonly Shot[]): Shot[] {
  return shots.filter((shot) => shot.by === seat);
}

/** A seat's latest unbroken run of shots: one shot, a volley, or a streak of hits. */
export function lastShotsBy(seat: SeatNumber, shots: readonly Shot[]): Shot[] {
  const end = shots.findLastIndex((shot) => shot.by === seat) + 1;
  return shots.slice(shots.slice(0, end).findLastIndex((shot) => shot.by !== seat) + 1, end);
}
