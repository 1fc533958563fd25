import { pack } from './packing.js';
import { isJoined, poseOfShape } from './poses.js';
import type { RoomRefusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import { LIMITS, type Rules, sameShips, type ShipKind } from './rules.js';

export type RulesRefusal =
  | RoomRefusal
  | { readonly code: 'bad-rules'; readonly field: string }
  | { readonly code: 'name-has-two-sizes'; readonly ship: string };

/** Accepts rules that are within the limits, and whose fleet is known to fit. `work` bounds the search. */
export function checkRules(rules: Rules, work?: number): Result<Rules, RulesRefusal> {
  const field = fieldOutOfRange(rules) ?? fieldOutOfPlace(rules);
  if (field) return refuse({ code: 'bad-rules', field });
  for (const [index, ship] of rules.fleet.entries()) {
    const namesake = rules.fleet.find(({ name }) => name === ship.name) ?? ship;
    if (ship.size !== namesake.size) return refuse({ code: 'name-has-two-sizes', ship: ship.name });
    const fault = faultOf(ship, namesake);
    if (fault) return refuse({ code: 'bad-rules', field: `fleet.${index}.${fault}` });
  }
  const packed = pack(rules, rules.fleet, { work });
  return packed.ok ? accept(rules) : packed;
}

function fieldOutOfRange({ width, height, fleet, volley = 1 }: Rules): string | undefined {
  const { minSide, maxSide, maxShips, maxVolley, maxGuns } = LIMITS;
  const ranges: (readonly [field: string, value: number, least: number, most: number])[] = [
    ['width', width, minSide, maxSide],
    ['height', height, minSide, maxSide],
    ['fleet', fleet.length, 1, maxShips],
    ['volley', volley, 1, maxVolley],
    ...fleet.map(({ size }, ship) => [`fleet.${ship}.size`, size, 1, maxSide] as const),
    ...fleet.map(({ guns = 1 }, ship) => [`fleet.${ship}.guns`, guns, 1, maxGuns] as const),
  ];
  return ranges.find(([, value, least, most]) => value < least || value > most)?.[0];
}

/** A field that the rest of the rules leave no sense in. */
function fieldOutOfPlace(rules: Rules): string | undefined {
  if (rules.turns !== 'salvo') return (['volley', 'answers'] as const).find((field) => rules[field] !== undefined);
  // A volley that shrank would tell of the sinkings.
  return rules.reveal === 'never' && rules.volley === undefined ? 'volley' : undefined;
}

function faultOf(ship: ShipKind, namesake: ShipKind): 'shape' | 'guns' | undefined {
  if (ship.shape) {
    const { shape } = ship;
    const tooLarge = [shape, ...shape].some(({ length }) => length > LIMITS.maxShapeSide);
    if (tooLarge || /[^#.]/.test(shape.join(''))) return 'shape';
    const pose = poseOfShape(shape);
    if (pose.length !== ship.size || !isJoined(pose)) return 'shape';
  }
  if ((ship.guns ?? 1) !== (namesake.guns ?? 1)) return 'guns';
  return sameShips(ship, namesake) ? undefined : 'shape';
}
