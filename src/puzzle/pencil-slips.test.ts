import { expect, test } from 'vitest';
import { cellAt } from '../game/cell.js';
import { generate } from './generate.js';
import { Pencil } from './pencil.js';
import { solve } from './solve.js';

/** On a 3×3 board, `#` and `-` are the player's ship and water, and any other sign is a given. */
function slipsOn(text) {
  const signs = [...text.replaceAll(' ', '')];
  const givens = signs.map((sign) => ('#-'.includes(sign) ? '.' : sign));
  const puzzle = { width: 3, height: 3, fleet: [3], rows: [], columns: [], givens };
  const marks = signs.map((sign) => Math.max(0, '.-#'.indexOf(sign)));
  const { slips } = new Pencil(puzzle, marks);
  return slips.map(({ code, cell, other }) => `${code} ${cellAt(puzzle, cell)} ${cellAt(puzzle, other)}`);
}

test.each([
  ['.#. .o. ...', ['misfit B1 B2']],
  ['#.. .o. ...', ['touching A1 B2']],
  ['..# .#. ...', ['touching C1 B2']],
  ['..# ... #..', []],
  ['... #<- ...', ['misfit A2 B2', 'misfit C2 B2']],
  ['.-. -<# .-.', []],
  ['.#. .v. .#.', ['misfit B3 B2']],
  ['... -m. ...', []],
  ['.-. -m. ...', ['misfit A2 B2', 'misfit B1 B2']],
  ['... #m- ...', ['misfit C2 B2', 'misfit A2 B2']],
  ['.m. .#. ...', ['misfit B2 B1']],
  ['.-. #*- .-.', []],
])('the slips in %s are %j', (text, slips) => {
  expect(slipsOn(text)).toEqual(slips);
});

test('no part of a solution is a slip', () => {
  for (let seed = 0; seed < 20; seed++) {
    const puzzle = generate(7, 'easy', `slips ${seed}`);
    const part = solve(puzzle).solution.map((mark, index) => (index % (seed + 2) === 0 ? 0 : mark));
    expect(new Pencil(puzzle, part).slips).toEqual([]);
  }
});
