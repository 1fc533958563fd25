import type { Size } from './grid.js';
import { Random } from './random.js';

export interface ShipKind {
  readonly name: string;
  readonly size: number;
}

export const TURNS = ['alternate', 'again-on-hit', 'salvo'] as const;
export const REVEALS = ['hit', 'sunk'] as const;

/** Every rule switch, with its values. The type and the comparison of rules follow from this table. */
export const SWITCHES = {
  touching: [true, false],
  turns: TURNS,
  /** When a struck ship is named. */
  reveal: REVEALS,
} as const;

export type SwitchName = keyof typeof SWITCHES;
export type Switches = { readonly [Name in SwitchName]: (typeof SWITCHES)[Name][number] };
export const SWITCH_NAMES = Object.keys(SWITCHES) as readonly SwitchName[];

/** A board, a fleet and independent switches. A preset is only one value of them. */
export interface Rules extends Size, Switches {
  /** One entry a ship. One name means one size. */
  readonly fleet: readonly ShipKind[];
}

export const LIMITS = { minSide: 5, maxSide: 26, maxShips: 20, maxNameLength: 24 } as const;

const NAMES_BY_SIZE = ['Submarine', 'Destroyer', 'Cruiser', 'Battleship', 'Carrier'];

export function fleetOfSizes(sizes: readonly number[]): ShipKind[] {
  return sizes.map((size) => ({ name: NAMES_BY_SIZE[size - 1] ?? `Ship ${size}`, size }));
}

const standard: Rules = {
  width: 10,
  height: 10,
  fleet: fleetOfSizes([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
  touching: true,
  turns: 'alternate',
  reveal: 'hit',
};

const classic: Rules = {
  ...standard,
  fleet: [...fleetOfSizes([5, 4, 3]), { name: 'Submarine', size: 3 }, ...fleetOfSizes([2])],
};

export const PRESET_NAMES = ['standard', 'classic', 'sea-battle', 'salvo'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  standard,
  classic,
  'sea-battle': { ...standard, touching: false, turns: 'again-on-hit', reveal: 'sunk' },
  salvo: { ...classic, turns: 'salvo' },
};

export function sameRules(a: Rules, b: Rules): boolean {
  const ships = ({ fleet }: Rules): string => JSON.stringify(fleet.map(({ name, size }) => [name, size]).sort());
  const settings = ['width', 'height', ...SWITCH_NAMES] as const;
  return settings.every((name) => a[name] === b[name]) && ships(a) === ships(b);
}

export function presetOf(rules: Rules): PresetName | undefined {
  return PRESET_NAMES.find((name) => sameRules(PRESETS[name], rules));
}

/** Each kind of ship once, with how many there are of it. */
export function countKinds(fleet: readonly ShipKind[]): (ShipKind & { readonly count: number })[] {
  return fleet
    .filter((ship, index) => fleet.findIndex(({ name }) => name === ship.name) === index)
    .map(({ name, size }) => ({ name, size, count: fleet.filter((ship) => ship.name === name).length }));
}

/** The shots of a turn while no ship is lost. */
export function largestVolley({ turns, fleet }: Rules): number {
  return turns === 'salvo' ? fleet.length : 1;
}

/** A short name to store things under, the same for all rules that `sameRules` takes for the same. */
export function rulesKey(rules: Rules): string {
  const ships = rules.fleet.map(({ name, size }) => [name, size]).sort();
  // Files are named by this, so its spelling is fixed: a switch at its first value is left out.
  const switched = SWITCH_NAMES.filter((name) => rules[name] !== SWITCHES[name][0]).map((name) => [name, rules[name]]);
  const spelt = JSON.stringify([rules.width, rules.height, ships, switched]);
  return presetOf(rules) ?? `custom-${new Random(spelt).seed().slice(0, 12)}`;
}
