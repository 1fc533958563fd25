// A puzzle's limits, and what can stand in its cells. Storage checks against these without loading the rest.

export const MAX_SIDE = 30;
export const MAX_SHIPS = 200;
/** Different shapes in a fleet: all 35 hexominoes, with some to spare. Each has thousands of berths. */
export const MAX_SHAPES = 40;

/** The top left, top right, bottom left and bottom right corners of a shaped ship. */
export const CORNERS = ['(', ')', '[', ']'] as const;

/** Nothing, water, a one-cell ship, the left, right, top and bottom ends of a ship, a middle, a ship cell of unknown shape, and the corners. */
export const GIVENS = ['.', '~', 'o', '<', '>', '^', 'v', 'm', '*', ...CORNERS] as const;
export type Given = (typeof GIVENS)[number];

export const UNKNOWN = 0;
export const WATER = 1;
export const SHIP = 2;
export type Mark = typeof UNKNOWN | typeof WATER | typeof SHIP;
