import type { Cell } from '../game/cell.js';
import type { Report, SeatNumber, SeatReport } from '../game/shot.js';
import type { View } from '../game/view.js';

/** A volley's totals, under the number that its cells bear on the grid. Each seat counts its own from 1. */
export interface NumberedReport extends SeatReport {
  readonly number: number;
}

/** In the order fired. There are none where each shot is answered. */
export function reportsIn({ reports = [] }: Pick<View, 'reports'>): NumberedReport[] {
  const counts = [0, 0];
  return reports.map((report) => ({ ...report, number: ++counts[report.by] }));
}

/** The report of the volley in which a seat fired at a cell. */
export function reportOn(view: Pick<View, 'reports'>, seat: SeatNumber, cell?: Cell): NumberedReport | undefined {
  return reportsIn(view).find(({ by, cells }) => by === seat && cells.some((fired) => fired === cell));
}

export function lastReportBy(view: Pick<View, 'reports'>, seat: SeatNumber): NumberedReport | undefined {
  return reportsIn(view).findLast(({ by }) => by === seat);
}

/** The most that a volley is told to have done. */
export function outcomeOf({ hits, sunk = [] }: Report): 'miss' | 'hit' | 'sunk' {
  if (sunk.length > 0) return 'sunk';
  return hits > 0 ? 'hit' : 'miss';
}
