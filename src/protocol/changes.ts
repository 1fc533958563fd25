import type { Change, TableView } from './wire.js';

/** Nothing, if only the time has passed. */
export function changeBetween(before: TableView, after: TableView): Change | undefined {
  const change: Record<string, unknown> = {};
  for (const field of Object.keys(after) as (keyof TableView)[]) {
    const [was, is] = [before[field], after[field]];
    if (field === 'shots' || field === 'chat') {
      const added = after[field]?.slice(before[field]?.length) ?? [];
      if (added.length > 0) change[field] = added;
    } else if (field !== 'now' && !same(was, is)) change[field] = is;
  }
  return Object.keys(change).length > 0 ? { ...change, now: after.now } : undefined;
}

export function applyChange(view: TableView, change: Change): TableView {
  const chat = view.chat && { chat: [...view.chat, ...(change.chat ?? [])] };
  return { ...view, ...change, shots: [...view.shots, ...(change.shots ?? [])], ...chat };
}

/** One level deep is enough: the objects in a view's lists never change once they are there. */
function same(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b || (isObject(a) && isObject(b));
  return a.length === b.length && a.every((item, index) => same(item, b[index]));
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}
