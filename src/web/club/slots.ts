/** A place in a list that changes by itself. */
export interface Slot<Item> {
  readonly item: Item;
  /** When the item left the list. */
  readonly goneAt?: number;
}

/** How long a row says that it has gone, in milliseconds: a tap that was on its way must not meet another row. */
export const LINGER = 3000;

interface Terms<Item> {
  readonly now: number;
  /** Whether the pointer or the focus is on an item's row. */
  readonly inUse: (item: Item) => boolean;
  /** Whether one item's row is as tall as the other's. */
  readonly fits: (item: Item, former: Item) => boolean;
}

/** Brings a list up to date without moving a row: a newcomer takes the place of one long gone, or else the end. */
export function refill<Item extends { readonly id: string }>(
  before: readonly Slot<Item>[],
  items: readonly Item[],
  { now, inUse, fits }: Terms<Item>,
): Slot<Item>[] {
  const unseated = new Map(items.map((item) => [item.id, item]));
  const slots = before.map((slot): Slot<Item> => {
    const item = unseated.get(slot.item.id);
    unseated.delete(slot.item.id);
    return item ? { item } : { goneAt: now, ...slot };
  });
  const isFree = ({ item, goneAt = now }: Slot<Item>): boolean => now - goneAt >= LINGER && !inUse(item);
  while (slots.length > 0 && isFree(slots.at(-1)!)) slots.pop();
  for (const item of unseated.values()) {
    const free = slots.findIndex((slot) => isFree(slot) && fits(item, slot.item));
    slots[free < 0 ? slots.length : free] = { item };
  }
  return slots;
}
