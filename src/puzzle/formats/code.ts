import { DIFFICULTIES, type Difficulty } from '../deduction/step.js';
import { type Written, writtenShips } from '../fleet.js';
import { type Count, isCorner, type Puzzle } from '../puzzle.js';
import { type Given, GIVENS } from '../signs.js';
import { packedLength, packShape, unpackShape } from './packed-shape.js';
import { checkParts } from './reading.js';

// A whole puzzle in a few characters, so that a shared link outlives any change to the generator.
// Fleet, rows and columns are one base-36 digit a number; a given is two for its cell and one for its sign.
// A shaped ship is a zero, which is no length, and then its drawing.

const BASE = 36;
/** No line is long enough for this count, so its digit is free to mean a count that is not given. */
const HIDDEN = BASE - 1;
const LINK = new RegExp(`^v[23]-(?:(${DIFFICULTIES.join('|')})-)?(.*)$`);

export interface LinkedPuzzle {
  readonly puzzle: Puzzle;
  /** The same for every link to this puzzle. */
  readonly code: string;
  readonly level?: Difficulty;
}

/** A puzzle's identity, under which progress is stored. A version 1 link is just this. */
export function makeCode(puzzle: Puzzle): string {
  const { rows, columns, givens } = puzzle;
  const digits = (numbers: readonly number[]): string => numbers.map((number) => number.toString(BASE)).join('');
  const counts = (line: readonly Count[]): string =>
    digits(line.map((count) => (count === null ? HIDDEN : Math.min(count, HIDDEN - 1))));
  const shown = givens.map((given, index) =>
    given === '.' ? '' : digits([Math.floor(index / BASE), index % BASE, GIVENS.indexOf(given)]),
  );
  const ships = writtenShips(puzzle).map((ship) => (typeof ship === 'number' ? digits([ship]) : `0${packShape(ship)}`));
  return [ships.join(''), counts(rows), counts(columns), shown.join('')].join('-');
}

/** The last dash may be missing when nothing follows it: chat programs trim it. */
export function parseCode(code: string): Puzzle | undefined {
  const parts = /^([\da-z]+)-([\da-z]+)-([\da-z]+)(?:-((?:[\da-z]{2}[1-9a-c])*))?$/.exec(code);
  if (!parts) return undefined;
  const numbers = (part: string = ''): number[] => [...part].map((digit) => parseInt(digit, BASE));
  const counts = (part: string): Count[] => numbers(part).map((count) => (count === HIDDEN ? null : count));
  const [fleet, rows, columns, shown] = [shipsIn(parts[1]), counts(parts[2]), counts(parts[3]), numbers(parts[4])];
  const frame = checkParts({ fleet, rows, columns }, { fleet: 1, rows: 1, columns: 1 });
  if (!frame.ok) return undefined;
  const givens = Array<Given>(rows.length * columns.length).fill('.');
  for (let at = 0; at < shown.length; at += 3) {
    const index = shown[at] * BASE + shown[at + 1];
    if (index >= givens.length) return undefined;
    givens[index] = GIVENS[shown[at + 2]];
  }
  return { ...frame.value, givens };
}

/** A drawing that is cut short is `null`. */
function shipsIn(part: string): (Written | null)[] {
  const ships: (Written | null)[] = [];
  for (let at = 0; at < part.length; at++) {
    const length = part[at] === '0' ? packedLength(part.slice(at + 1, at + 3)) : 0;
    const packed = part.slice(at + 1, at + 1 + length);
    if (length === 0) ships.push(parseInt(part[at], BASE));
    else ships.push(packed.length === length ? (unpackShape(packed) ?? null) : null);
    at += length;
  }
  return ships;
}

/** What follows `#/puzzle/` in a link. It ends in a letter or a digit, and is of version 3 only if it has to be. */
export function makeLinkName(puzzle: Puzzle, level?: Difficulty): string {
  const version = puzzle.shapes || puzzle.givens.some(isCorner) ? 'v3' : 'v2';
  return [version, level, makeCode(puzzle).replace(/-$/, '')].filter(Boolean).join('-');
}

/** Reads a link's name of any version. */
export function parseLinkName(name: string): LinkedPuzzle | undefined {
  const [, level, code = name] = LINK.exec(name) ?? [];
  const puzzle = parseCode(code);
  return puzzle && { puzzle, code: makeCode(puzzle), level: level as Difficulty | undefined };
}
