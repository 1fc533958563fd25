import { pack } from './packing.js';
import type { RoomRefusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import { LIMITS, type Rules } from './rules.js';

export type RulesRefusal =
  | RoomRefusal
  | { readonly code: 'bad-rules'; readonly field: string }
  | { readonly code: 'name-has-two-sizes'; readonly ship: string };

/** Accepts rules that are within the limits, and whose fleet is known to fit. `work` bounds the search. */
export function checkRules(rules: Rules, work?: number): Result<Rules, RulesRefusal> {
  const { minSide, maxSide, maxShips } = LIMITS;
  const lengths = rules.fleet.map(({ size }) => size);
  const ranges: (readonly [field: string, value: number, least: number, most: number])[] = [
    ['width', rules.width, minSide, maxSide],
    ['height', rules.height, minSide, maxSide],
    ['fleet', lengths.length, 1, maxShips],
    ...lengths.map((length, ship) => [`fleet.${ship}.size`, length, 1, maxSide] as const),
  ];
  const outside = ranges.find(([, value, least, most]) => value < least || value > most);
  if (outside) return refuse({ code: 'bad-rules', field: outside[0] });
  const twice = rules.fleet.find((a) => rules.fleet.some((b) => a.name === b.name && a.size !== b.size));
  if (twice) return refuse({ code: 'name-has-two-sizes', ship: twice.name });
  const packed = pack(rules, lengths, { work });
  return packed.ok ? accept(rules) : packed;
}
