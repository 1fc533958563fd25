import { cellAt, columnLetter } from '../game/cell.js';
import type { Size } from '../game/grid.js';
import { isBent, letterOf } from '../game/shapes.js';
import type { EntryStatus, PasteFault } from '../play/puzzle/entry.js';
import type { BegunPuzzle } from '../play/puzzle/records.js';
import type { Remark } from '../play/puzzle/session.js';
import type { Frame } from '../puzzle/deduction/frames.js';
import type { Cells, Impossibility, Refutation, Rule, Step } from '../puzzle/deduction/step.js';
import type { Kind } from '../puzzle/fleet.js';
import type { Line, Puzzle } from '../puzzle/puzzle.js';
import type { Words } from './en.js';

/** A shaped ship may have hundreds of places, and each takes all its cells to name. */
const MOST_SHAPES_NAMED = 3;

export function wordPuzzleTitle(
  t: Words,
  { size, level, day }: Pick<BegunPuzzle, 'size' | 'level' | 'day'>,
): { name: string; facts: string } {
  const date = day && t.format.date(new Date(`${day}T12:00`), { month: 'short', day: 'numeric' });
  const facts = [date, size, level && t.puzzle.levels[level]];
  return { name: day ? t.puzzle.daily : t.puzzle.title, facts: facts.filter(Boolean).join(' · ') };
}

export function wordLine(t: Words, { kind, number }: Line): string {
  return kind === 'row' ? t.hints.row(number + 1) : t.hints.column(columnLetter(number));
}

export function wordRemark(t: Words, puzzle: Puzzle, remark: Remark): string {
  const words = t.puzzle;
  if (remark.code === 'hint') return wordFrame(t, puzzle, remark.frame);
  if (remark.code === 'notRight') return words.notRight;
  if (remark.code === 'solved')
    return remark.hints === undefined ? words.solved : `${words.solved} ${words.hintsTaken(remark.hints)}`;
  if (remark.code !== 'unfilled') return words[remark.code](cellAt(puzzle, remark.cell), cellAt(puzzle, remark.other));
  const { line, found, open } = remark;
  const name = wordLine(t, line);
  if (line.count === null) return words.noCount(name);
  if (found > line.count) return words.overfull(name, found, line.count);
  if (found + open < line.count) return words.starved(name, found + open, line.count);
  return words.unsettled(name, line.count - found, open);
}

/** The sentence that goes with one stage of a hint. */
export function wordFrame(t: Words, puzzle: Puzzle, frame: Frame): string {
  switch (frame.stage) {
    case 'look':
      return wordLook(t, puzzle, frame);
    case 'why':
      return t.hints.why(wordReason(t, puzzle, frame));
    case 'guess':
      return wordGuess(t, puzzle, frame.guess, frame.at);
    case 'step': {
      const isFresh = (cell: number): boolean => frame.fresh.includes(cell);
      const marks = { ships: frame.ghostShips.filter(isFresh), water: frame.ghostWater.filter(isFresh) };
      return t.hints.step(wordReason(t, puzzle, frame), wordMarks(t, puzzle, marks));
    }
    case 'contradiction': {
      const but = t.hints.but(wordClash(t, puzzle, frame.clash));
      return frame.rulesOut ? t.hints.rulesOut(but, wordPlace(puzzle, frame.rulesOut)) : but;
    }
    case 'cross': {
      const { rulesOut, clash, faultLines } = frame;
      const cross = t.hints.cross(wordKind(t, frame.kind), wordPlace(puzzle, rulesOut), wordClash(t, puzzle, clash));
      if (clash.code !== 'no-place' || faultLines.length === 0) return cross;
      return `${cross} ${t.hints.blocked(t.format.list(faultLines.map((line) => wordLine(t, line))))}`;
    }
    case 'mark':
      return t.hints.so(wordMarks(t, puzzle, frame));
    case 'reveal':
      return t.hints.reveal(wordMarks(t, puzzle, frame));
    case 'clear':
      return t.hints.wrong(cellAt(puzzle, frame.cell));
  }
}

function wordLook(t: Words, puzzle: Puzzle, { rule, cells }: Frame & { rule: Rule }): string {
  if ('line' in rule) return t.hints.look.line(wordLine(t, rule.line));
  if ('length' in rule) return t.hints.look.length(wordKind(t, rule));
  return t.hints.look[rule.code === 'reach' ? 'over' : 'cell'](wordCells(puzzle, cells));
}

/** The outlined places are named too, for those who can't see them. */
function wordReason(t: Words, puzzle: Puzzle, { rule, places }: Frame & { rule: Rule }): string {
  const why = wordRule(t, puzzle, rule);
  const named = places.length > 0 && (!puzzle.shapes || places.length <= MOST_SHAPES_NAMED);
  return named ? t.hints.among(why, t.format.list(places.map((place) => wordPlace(puzzle, place)))) : why;
}

function wordRule(t: Words, puzzle: Puzzle, rule: Rule): string {
  const { rules } = t.hints;
  if ('cell' in rule) return rules[rule.code](cellAt(puzzle, rule.cell));
  if ('line' in rule) return rules[rule.code](wordLine(t, rule.line), rule.line.count);
  if ('length' in rule) return rules[rule.code](wordKind(t, rule));
  if (rule.code === 'refuted') return rules.refuted;
  if (rule.left.length === 0) return rules['all-found'];
  return puzzle.shapes ? rules['no-shape-fits'] : rules['no-fit'](t.format.list(rule.left.map(String)));
}

function wordKind(t: Words, { length, shape }: Kind): string {
  return shape ? t.hints.ofShape(letterOf(shape) ?? shape) : t.hints.ofLength(length);
}

function wordGuess(t: Words, puzzle: Puzzle, guess: Refutation['guess'], cells: Cells): string {
  if (guess !== 'berth') return t.hints.suppose[guess](cellAt(puzzle, cells[0]));
  if (cells.length === 1) return t.hints.suppose.single(cellAt(puzzle, cells[0]));
  if (isBent(puzzle, cells)) return t.hints.suppose.shape(wordPlace(puzzle, cells));
  return t.hints.suppose.berth(cellAt(puzzle, cells[0]), cellAt(puzzle, cells[cells.length - 1]));
}

function wordMarks(t: Words, puzzle: Puzzle, { ships, water }: Pick<Step, 'ships' | 'water'>): string {
  return t.format.list([
    ships.length > 0 && t.hints.ship(wordCells(puzzle, ships)),
    water.length > 0 && t.hints.water(wordCells(puzzle, water)),
  ]);
}

function wordCells(puzzle: Puzzle, cells: Cells): string {
  return cells.map((cell) => cellAt(puzzle, cell)).join(' ');
}

/** A straight place by its ends, and a shaped one by all its cells. */
export function wordPlace(size: Size, cells: Cells): string {
  if (isBent(size, cells)) return cells.map((cell) => cellAt(size, cell)).join('+');
  const ends = new Set([cells[0], cells[cells.length - 1]]);
  return [...ends].map((cell) => cellAt(size, cell)).join('–');
}

export function wordClash(t: Words, puzzle: Puzzle, clash: Impossibility): string {
  if ('cell' in clash) return t.hints.clashes[clash.code](cellAt(puzzle, clash.cell));
  if ('line' in clash) return t.hints.clashes[clash.code](wordLine(t, clash.line), clash.line.count);
  if (clash.code === 'no-place' && clash.places > 0)
    return t.hints.fewPlaces(wordKind(t, clash), clash.ships, clash.places);
  return t.hints.clashes[clash.code](wordKind(t, clash));
}

type EntryLimits = Readonly<Record<'ships' | 'shapes' | 'side' | 'widest' | 'text', number>>;

export function wordEntryStatus(t: Words, puzzle: Puzzle, status: EntryStatus, most: EntryLimits): string {
  const words = t.entry;
  if (status.kind === 'badFleet') return words.badFleet(most.ships, most.side);
  if (status.kind === 'badShape') return words.badShape(most.side, most.shapes);
  if (status.kind === 'several') return words.several(cellAt(puzzle, status.cells[0]));
  if (status.kind !== 'none') return words[status.kind];
  const { conflict, cells } = status;
  if (!conflict)
    return cells.length > 0 ? words.suspects(t.format.list(cells.map((cell) => cellAt(puzzle, cell)))) : words.none;
  if ('part' in conflict) return words.sums[conflict.part](conflict.total, conflict.fleet);
  return words.clash(wordClash(t, puzzle, conflict.clash));
}

/** Any other fault is one of the format. */
const PASTE_FAULTS: Partial<Record<PasteFault['code'], keyof Words['entry']['faults']>> = {
  'bad-number': 'number',
  missing: 'missing',
  'bad-sign': 'pieces',
  'bad-hint': 'pieces',
  'hint-count': 'pieces',
  'row-length': 'pieces',
  'row-count': 'pieces',
  'bad-address': 'address',
  'other-genre': 'rules',
  variant: 'rules',
};

export function wordPasteFault({ entry: words }: Words, fault: PasteFault, most: EntryLimits): string {
  if (fault.code === 'too-long') return words.tooLong(most.text);
  if (fault.code === 'too-wide') return words.badSize(most.widest, most.side);
  if (fault.code === 'bad-side') return words.atLine(fault.line, words.badSize(most.widest, most.side));
  if (fault.code === 'bad-fleet') return words.atLine(fault.line, words.badFleet(most.ships, most.side));
  if (fault.code === 'bad-shape' || fault.code === 'many-shapes')
    return words.atLine(fault.line, words.badShape(most.side, most.shapes));
  return words.atLine(fault.line, words.faults[PASTE_FAULTS[fault.code] ?? 'format']);
}
