import type { Change, TableView } from './wire.js';

/** Nothing, if only the time has passed. */
export function changeBetween(before: TableView, after: TableView): Change | undefined {
  const change: Record<string, unknown> = {};
  let field: keyof TableView;
  for (field in after) {
    if (field === 'shots' || field === 'reports' || field === 'chat') {
      const added = after[field]?.slice(before[field]?.length) ?? [];
      if (added.length > 0) change[field] = added;
    } else if (field !== 'now' && !same(before[field], after[field])) {
      change[field] = after[field];
    }
  }
  if (Object.keys(change).length === 0) return undefined;
  change.now = after.now;
  return change;
}

export function applyChange(view: TableView, change: Change): TableView {
  const chat = view.chat && { chat: [...view.chat, ...(change.chat ?? [])] };
  const reports = view.reports && { reports: [...view.reports, ...(change.reports ?? [])] };
  return { ...view, ...change, shots: [...view.shots, ...(change.shots ?? [])], ...reports, ...chat };
}

/** Whether two pieces of JSON are equal. Most of a view is shared with the one before, and is settled by identity. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const field in a) if (!same(a[field], b[field])) return false;
  for (const field in b) if (!(field in a)) return false;
  return true;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
