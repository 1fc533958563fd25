import type { Size } from './grid.js';
import { type Outline, outlineKey, poseOfShape } from './poses.js';
import { Random } from './random.js';

export interface ShipKind extends Outline {
  readonly name: string;
  /** Its shots in a salvo while it is afloat; 1 if left out. */
  readonly guns?: number;
}

export const TURNS = ['alternate', 'again-on-hit', 'salvo'] as const;
export const REVEALS = ['hit', 'sunk', 'never'] as const;
export const ANSWERS = ['after', 'between', 'total'] as const;

/** The switches that all rules set, with their values. The type and the comparison of rules follow from these tables. */
export const SWITCHES = {
  touching: [true, false],
  turns: TURNS,
  /** When a struck ship is named. */
  reveal: REVEALS,
} as const;

/** The switches that may be left out, which means their first value. */
export const HOUSE_SWITCHES = {
  /** In a salvo: when its shots are answered, or that only their totals are. */
  answers: ANSWERS,
  /** Whether a round, which is one turn of each seat, is always played out. */
  equalTurns: [false, true],
  diagonal: [false, true],
} as const;

export type HouseSwitchName = keyof typeof HOUSE_SWITCHES;
export type HouseSwitches = { readonly [Name in HouseSwitchName]?: (typeof HOUSE_SWITCHES)[Name][number] };
export const HOUSE_SWITCH_NAMES = Object.keys(HOUSE_SWITCHES) as readonly HouseSwitchName[];
export type AnySwitch = SwitchName | HouseSwitchName;

export type SwitchName = keyof typeof SWITCHES;
export type Switches = { readonly [Name in SwitchName]: (typeof SWITCHES)[Name][number] };
export const SWITCH_NAMES = Object.keys(SWITCHES) as readonly SwitchName[];

/** A board, a fleet and independent switches. A preset is only one value of them. */
export interface Rules extends Size, Switches, HouseSwitches {
  /** One entry a ship. Ships of one name are alike. */
  readonly fleet: readonly ShipKind[];
  /** The shots of every salvo. Without it, there is one for each gun afloat. */
  readonly volley?: number;
}

export const LIMITS = {
  minSide: 5,
  maxSide: 26,
  maxShips: 20,
  maxNameLength: 24,
  maxVolley: 20,
  maxGuns: 5,
  maxShapeSide: 5,
} as const;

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

function shaped(name: string, ...shape: string[]): ShipKind {
  return { name, size: poseOfShape(shape).length, shape };
}

export const PRESET_NAMES = ['standard', 'classic', 'sea-battle', 'salvo', 'boxed', 'blind-salvo', 'shapes'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  standard,
  classic,
  'sea-battle': { ...standard, touching: false, turns: 'again-on-hit', reveal: 'sunk' },
  salvo: { ...classic, turns: 'salvo' },
  boxed: {
    ...classic,
    fleet: [
      ...fleetOfSizes([5, 4]),
      { name: 'Destroyer', size: 3 },
      { name: 'Submarine', size: 3 },
      { name: 'Patrol Boat', size: 2 },
    ],
  },
  'blind-salvo': { ...classic, turns: 'salvo', reveal: 'sunk', answers: 'total', equalTurns: true },
  shapes: {
    ...classic,
    fleet: [
      shaped('Carrier', '###.', '.###'),
      shaped('Battleship', '###', '.#.'),
      shaped('Cruiser', '#.', '#.', '##'),
      ...classic.fleet.slice(3),
    ],
    reveal: 'sunk',
  },
};

/** The same rules without the fields that say what leaving them out says. */
export function tidyRules(rules: Rules): Rules {
  const { width, height, touching, turns, reveal } = rules;
  const fleet = rules.fleet.map(({ name, size, guns = 1, shape }) => ({
    name,
    size,
    ...(guns !== 1 && { guns }),
    ...(shape && { shape }),
  }));
  return { width, height, fleet, touching, turns, reveal, ...Object.fromEntries(houseRulesOf(rules)) };
}

export function sameRules(a: Rules, b: Rules): boolean {
  return SWITCH_NAMES.every((name) => a[name] === b[name]) && spell(a) === spell(b);
}

export function sameShips(a: ShipKind, b: ShipKind): boolean {
  return String(spellShip(a)) === String(spellShip(b));
}

export function presetOf(rules: Rules): PresetName | undefined {
  return PRESET_NAMES.find((name) => sameRules(PRESETS[name], rules));
}

/** Each kind of ship once, with how many there are of it. */
export function countKinds(fleet: readonly ShipKind[]): (ShipKind & { readonly count: number })[] {
  const kinds: (ShipKind & { count: number })[] = [];
  for (const ship of fleet) {
    const kind = kinds.find(({ name }) => name === ship.name);
    if (kind) kind.count++;
    // Every move asks for these, and a spread makes objects that are slow to build and to read.
    else kinds.push(Object.assign({}, ship, { count: 1 }));
  }
  return kinds;
}

export function countCells(ships: readonly ShipKind[]): number {
  return ships.reduce((sum, { size }) => sum + size, 0);
}

/** The shots of a turn while no ship is lost. */
export function largestVolley({ turns, fleet, volley }: Rules): number {
  return turns === 'salvo' ? (volley ?? fleet.reduce((sum, { guns = 1 }) => sum + guns, 0)) : 1;
}

/** A short name to store things under, the same for all rules that `sameRules` takes for the same. */
export function rulesKey(rules: Rules): string {
  return presetOf(rules) ?? `custom-${new Random(spell(rules)).seed().slice(0, 12)}`;
}

/** Files are named by this, so its spelling is fixed: whatever is at its first value is left out. */
function spell(rules: Rules): string {
  const ships = rules.fleet.map(spellShip).sort();
  const switched = SWITCH_NAMES.filter((name) => rules[name] !== SWITCHES[name][0]).map((name) => [name, rules[name]]);
  return JSON.stringify([rules.width, rules.height, ships, [...switched, ...houseRulesOf(rules)]]);
}

function spellShip(ship: ShipKind): unknown[] {
  const { name, size, guns = 1, shape } = ship;
  return guns === 1 && !shape ? [name, size] : [name, size, guns, outlineKey(ship)];
}

/** The optional fields that make a difference, with their values. */
export function houseRulesOf(rules: Rules): [field: 'volley' | HouseSwitchName, value: unknown][] {
  const switched = HOUSE_SWITCH_NAMES.filter((name) => rules[name] !== HOUSE_SWITCHES[name][0]);
  const fields = (['volley', ...switched] as const).filter((name) => rules[name] !== undefined);
  return fields.map((name) => [name, rules[name]]);
}
