import type { Frame } from '../../src/puzzle/deduction/frames.js';
import type { Impossibility, Rule } from '../../src/puzzle/deduction/step.js';
import type { Puzzle } from '../../src/puzzle/puzzle.js';
import { type Place, type Sign, VisibleBoard } from './visible-board.js';

// Reads a hint as a doubting player would: with the board, the stated reasons and what is drawn, and no solution.

/** The board under the guesses so far, the latest of them, and the places that have been ruled out on it. */
interface Level {
  board: VisibleBoard;
  readonly guess?: { readonly guess: string; readonly at: Place };
  readonly ruledOut: string[];
}

class Objection extends Error {}

function demand(holds: boolean, objection: string): asserts holds {
  if (!holds) throw new Objection(objection);
}

function same(one: readonly (number | Place)[], other: readonly (number | Place)[]): boolean {
  return one.map(String).sort().join(' ') === other.map(String).sort().join(' ');
}

/** The first objection to a hint, or nothing if all of it follows. In `marks`, 0 is open, 1 water and 2 ship. */
export function objectionTo(puzzle: Puzzle, marks: readonly number[], frames: readonly Frame[]): string | undefined {
  const signs = marks.map((mark) => (['open', 'water', 'ship'] as const)[mark]);
  const levels: Level[] = [{ board: new VisibleBoard(puzzle, signs), ruledOut: [] }];
  const proved = { ships: [], water: [] };
  if (frames.at(-1)?.stage !== 'mark') return 'the hint does not end in marks that it argues for';
  for (const [number, frame] of frames.entries()) {
    try {
      read(frame, levels, proved, frames[number - 1]);
    } catch (error) {
      if (error instanceof Objection) return `frame ${number + 1} (${frame.stage}): ${error.message}`;
      throw error;
    }
  }
  return undefined;
}

function read(frame: Frame, levels: Level[], proved: { ships: number[]; water: number[] }, before?: Frame): void {
  if (frame.stage === 'guess') suppose(levels, frame.guess, frame.at);
  if (frame.stage === 'cross') suppose(levels, 'berth', frame.rulesOut);
  const level = levels[levels.length - 1];
  if (frame.stage === 'step') {
    const ships = frame.fresh.filter((cell) => frame.ghostShips.includes(cell));
    const water = frame.fresh.filter((cell) => frame.ghostWater.includes(cell));
    checkMarks(level, frame.rule, frame, ships, water);
    level.board = level.board.with(ships, water);
  }
  const open = levels[0].board.all('open');
  const ghostsAgree =
    same(frame.ghostShips, level.board.all('ship', open)) && same(frame.ghostWater, level.board.all('water', open));
  demand(ghostsAgree, 'the ghosts are not what has been supposed');

  if (frame.stage === 'contradiction' || frame.stage === 'cross') {
    demand(level.guess !== undefined, 'nothing was supposed');
    const { guess, at } = level.guess;
    const crossed =
      frame.stage === 'cross' ? [] : frame.crossed.filter((place) => guess !== 'berth' || !same(place, at));
    // Unless it speaks of places itself, a crossing out outlines those of the rule that it leads to.
    const isOuter = frame.stage === 'cross' && frame.clash.code !== 'no-place';
    const drawn = { crossed, places: isOuter ? undefined : frame.places };
    demand(isImpossible(level, frame.clash, drawn, frame), `${frame.clash.code} does not hold`);
    levels.pop();
    if (guess === 'berth') levels[levels.length - 1].ruledOut.push(String(at));
    else if (levels.length === 1) proved[guess === 'ship' ? 'water' : 'ships'].push(...at);
  }
  if (frame.stage === 'mark') {
    demand(levels.length === 1, 'a supposition is left open');
    if (before?.stage === 'why') checkMarks(level, before.rule, before, frame.ships, frame.water);
    else demand(same(frame.ships, proved.ships) && same(frame.water, proved.water), 'that was not refuted');
    demand(frame.ships.length + frame.water.length > 0, 'nothing is marked');
  }
}

function suppose(levels: Level[], guess: string, at: Place): void {
  const { board } = levels[levels.length - 1];
  const water = guess === 'berth' ? board.around(at) : [];
  demand(guess === 'berth' || at.length === 1, 'a guess is at one cell or one ship');
  levels.push({
    board: guess === 'water' ? board.with([], at) : board.with(at, water),
    guess: { guess, at },
    ruledOut: [],
  });
}

function checkMarks(level: Level, rule: Rule, frame: Frame, ships: Place, water: Place): void {
  const follows = consequenceOf(level, rule, frame);
  for (const [cells, sign] of [
    [ships, 'ship'],
    [water, 'water'],
  ] as const) {
    for (const cell of cells)
      demand(
        level.board.signs[cell] === 'open' && follows(cell, sign),
        `${rule.code} does not make cell ${cell} ${sign}`,
      );
  }
}

/** A test for the marks that a stated reason justifies. */
function consequenceOf(level: Level, rule: Rule, frame: Frame): (cell: number, sign: Sign) => boolean {
  const { board } = level;
  if ('line' in rule) {
    const { count, ships, open } = lineOf(board, rule.line, frame.lines);
    const spare = ships + open.length - count;
    if (rule.code === 'line-full') return (cell, sign) => ships === count && sign === 'water' && open.includes(cell);
    if (rule.code === 'line-short') return (cell, sign) => spare === 0 && sign === 'ship' && open.includes(cell);
    return (cell, sign) =>
      spare === 1 && sign === 'water' && open.filter((one) => board.diagonal(one, cell)).length > 1;
  }
  if (rule.code === 'corners')
    return (cell, sign) => board.signs[rule.cell] === 'ship' && sign === 'water' && board.diagonal(rule.cell, cell);
  if (rule.code === 'piece') {
    const ways = board.waysOn(rule.cell) ?? [];
    const near = board.around([rule.cell]);
    return (cell, sign) =>
      ways.length > 0 && near.includes(cell) && ways.every((way) => way.includes(cell) === (sign === 'ship'));
  }
  if (rule.code === 'no-fit') {
    demand(same(rule.left, board.lengthsLeft), 'other ships are left');
    const places = placesLeft(level, rule.left, frame.crossed);
    return (cell, sign) => sign === 'water' && !places.some((place) => place.includes(cell));
  }
  demand('cell' in rule || 'length' in rule, 'that is no reason');
  const { places, needed } = choiceOf(level, rule, frame);
  demand(rule.code !== 'only-place' || places.length === needed, 'there is more room than that');
  // The places that would not make the mark are too few for the ships.
  return (cell, sign) =>
    places.filter((place) => !(sign === 'ship' ? place : board.around(place)).includes(cell)).length < needed;
}

type Outlines = { crossed: readonly Place[]; places?: readonly Place[] };

function isImpossible(level: Level, clash: Impossibility, drawn: Outlines, frame: Frame): boolean {
  const { board } = level;
  if ('line' in clash) {
    const { count, ships, open } = lineOf(board, clash.line, frame.faultLines);
    return clash.code === 'line-over' ? ships > count : ships + open.length < count;
  }
  demand(!('cell' in clash) || frame.faultCells.includes(clash.cell), 'the cell is not pointed out');
  if (clash.code === 'bad-piece') return board.waysOn(clash.cell)?.length === 0;
  if (clash.code === 'touching')
    return board.signs[clash.cell] === 'ship' && board.all('ship').some((cell) => board.diagonal(cell, clash.cell));
  if (clash.code === 'too-many') return board.missing(clash.length) < 0;
  const { places, needed } = choiceOf(level, clash, drawn);
  const isTrue = clash.code !== 'no-place' || (clash.places === places.length && clash.ships === needed);
  return isTrue && places.length < needed;
}

type StatedLine = Frame['lines'][number];

function lineOf(
  board: VisibleBoard,
  stated: StatedLine,
  drawn: readonly StatedLine[],
): { count: number; ships: number; open: number[] } {
  const { count, ships, open } = board.line(stated);
  demand(count !== null && count === stated.count, 'the board shows no such count');
  demand(
    drawn.some(({ kind, number }) => kind === stated.kind && number === stated.number),
    'the line is not pointed out',
  );
  return { count, ships, open };
}

/** The places for a length or over a cell, which must be just those that are outlined, and how many hold a ship. */
function choiceOf(
  level: Level,
  about: { cell: number } | { length: number },
  drawn: Outlines,
): { places: Place[]; needed: number } {
  const { board } = level;
  let places = placesLeft(level, 'cell' in about ? board.lengthsLeft : [about.length], drawn.crossed);
  if ('cell' in about) {
    const over = (place: Place): boolean => place.includes(about.cell);
    const found = [...new Set(board.puzzle.fleet)].some((length) =>
      board.placesFor(length).some((place) => over(place) && board.isFound(place)),
    );
    demand(board.signs[about.cell] === 'ship' && !found, 'no missing ship need cover that cell');
    places = places.filter(over);
  }
  demand(same(drawn.places ?? places, places), 'the outlined places are not those that fit');
  return { places, needed: 'cell' in about ? 1 : board.missing(about.length) };
}

function placesLeft({ board, ruledOut }: Level, lengths: readonly number[], crossed: readonly Place[]): Place[] {
  const gone = crossed.map(String);
  demand(
    gone.every((place) => ruledOut.includes(place)),
    'a place is crossed out with no reason',
  );
  const places = lengths.flatMap((length) => board.placesFor(length));
  return places.filter((place) => !board.isFound(place) && !gone.includes(String(place)));
}
