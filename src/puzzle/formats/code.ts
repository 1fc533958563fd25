import { type Given, GIVENS, type Puzzle } from '../puzzle.js';
import { checkParts } from './reading.js';

// A whole puzzle in a few characters, so that a shared link outlives any change to the generator.
// Fleet, rows and columns are one base-36 digit a number; a given is two for its cell and one for its sign.

const BASE = 36;
const digits = (numbers: readonly number[]): string => numbers.map((number) => number.toString(BASE)).join('');

export function makeCode({ fleet, rows, columns, givens }: Puzzle): string {
  const shown = givens.map((given, index) =>
    given === '.' ? '' : digits([Math.floor(index / BASE), index % BASE, GIVENS.indexOf(given)]),
  );
  return [digits(fleet), digits(rows as number[]), digits(columns as number[]), shown.join('')].join('-');
}

export function parseCode(code: string): Puzzle | undefined {
  const parts = /^([\da-z]+)-([\da-z]+)-([\da-z]+)-((?:[\da-z]{2}[1-7])*)$/.exec(code);
  if (!parts) return undefined;
  const [fleet, rows, columns, shown] = parts.slice(1).map((part) => [...part].map((digit) => parseInt(digit, BASE)));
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
