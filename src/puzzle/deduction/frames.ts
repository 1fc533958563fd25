import { type Kind, sameKind } from '../fleet.js';
import { berthOn, kindOn, type Line, type Puzzle } from '../puzzle.js';
import { type Mark, UNKNOWN } from '../signs.js';
import type { Hint } from './hint.js';
import { Position } from './position.js';
import {
  type Cells,
  type Clash,
  type Grounds,
  type Impossibility,
  type Refutation,
  type Rule,
  sizeOf,
  type Step,
} from './step.js';
import { takeSurvey } from './survey.js';

/** What a screen draws over the player's marks for one stage of a hint. Each frame is complete in itself. */
export interface Drawing {
  /** What to look at. */
  readonly cells: Cells;
  readonly lines: readonly Line[];
  /** All that is supposed so far, and which of those cells this frame adds. */
  readonly ghostShips: Cells;
  readonly ghostWater: Cells;
  readonly fresh: Cells;
  /** Places where a ship could lie, each as its cells from first to last, and places that are ruled out. */
  readonly places: readonly Cells[];
  readonly crossed: readonly Cells[];
  /** Where a contradiction, or a wrong mark, shows. */
  readonly faultCells: Cells;
  readonly faultLines: readonly Line[];
  /** The marks that the hint makes. Only its last frame has any. */
  readonly ships: Cells;
  readonly water: Cells;
}

/** What a frame says. The last is `mark` or `reveal`, which make marks, or `clear`, which removes a wrong one. */
export type Stage =
  | { readonly stage: 'look' | 'why' | 'step'; readonly rule: Rule }
  | { readonly stage: 'guess'; readonly guess: Refutation['guess']; readonly at: Cells }
  // A contradiction ends the latest guess. If that was a whole ship, it rules out its place.
  | { readonly stage: 'contradiction'; readonly clash: Impossibility; readonly rulesOut?: Cells }
  // A guess at a whole ship that fails at once, in one frame.
  | { readonly stage: 'cross'; readonly clash: Impossibility; readonly rulesOut: Cells; readonly kind: Kind }
  | { readonly stage: 'mark' | 'reveal' }
  | { readonly stage: 'clear'; readonly cell: number };

export type Frame = Drawing & Stage;

/** The player's board, and what is supposed on it. */
interface Scene {
  readonly puzzle: Puzzle;
  readonly marks: readonly Mark[];
  readonly ghosts: Pick<Drawing, 'ghostShips' | 'ghostWater'>;
}

const BLANK: Drawing = {
  cells: [],
  lines: [],
  ghostShips: [],
  ghostWater: [],
  fresh: [],
  places: [],
  crossed: [],
  faultCells: [],
  faultLines: [],
  ships: [],
  water: [],
};

/** The stages of a hint in order: where to look, why, and the marks. */
export function framesOf(puzzle: Puzzle, marks: readonly Mark[], hint: Hint): Frame[] {
  if (hint.type === 'wrong') return [{ ...BLANK, stage: 'clear', cell: hint.cell, faultCells: [hint.cell] }];
  if (hint.type === 'reveal')
    return [{ ...BLANK, stage: 'reveal', [hint.holds === 'ship' ? 'ships' : 'water']: [hint.cell] }];
  const { step } = hint;
  const { rule, ships, water } = step;
  const scene = { puzzle, marks, ghosts: { ghostShips: [], ghostWater: [] } };
  const grounds = { ...BLANK, ...drawStep(step) };
  const why: Frame[] = rule.code === 'refuted' ? [] : [{ ...grounds, stage: 'why', rule }];
  return [...leadUp(scene, rule, step), ...why, { ...grounds, stage: 'mark', ships, water }];
}

/** Where to look, and then each guess that must be refuted before the rule applies. */
function leadUp(scene: Scene, rule: Rule, grounds: Grounds): Frame[] {
  const { because, places = [], refutations = [] } = grounds;
  const doomed = crossedBy(grounds);
  const lines = linesIn(rule);
  const around = lines.length > 0 ? [] : because;
  const cells = 'cell' in rule ? [rule.cell] : around;
  return [
    { ...BLANK, ...scene.ghosts, cells, lines, places: [...doomed, ...places], stage: 'look', rule },
    ...refutations.flatMap((refutation, number) => {
      if (refutation.guess !== 'berth' || sizeOf(refutation) > 1) return supposing(scene, refutation);
      const outlines = { places: [...doomed.slice(number + 1), ...places], crossed: doomed.slice(0, number + 1) };
      return { ...crossing(scene, refutation), ...outlines, ...crowding(scene, refutation) };
    }),
  ];
}

function crossing(start: Scene, refutation: Refutation): Frame {
  const { cells, end } = refutation;
  const { scene, fresh } = withGuess(start, refutation);
  const drawing = { ...BLANK, ...scene.ghosts, fresh, ...drawFault(end) };
  return { ...drawing, stage: 'cross', clash: end.clash, rulesOut: cells, kind: kindOn(start.puzzle, cells) };
}

/** For a ship that leaves others no room: the places that remain, and the lines whose counts take away the rest. */
function crowding({ puzzle, marks, ghosts }: Scene, refutation: Refutation): Partial<Drawing> {
  const { clash, places = [] } = refutation.end;
  if (clash.code !== 'no-place') return {};
  const position = Position.of(puzzle, marks);
  position.apply({ ships: ghosts.ghostShips, water: ghosts.ghostWater });
  const berths = takeSurvey(position).missing.find((kind) => sameKind(kind, clash))?.berths ?? [];
  const trial = position.supposing(refutation);
  const { indexes, halo } = berthOn(puzzle, refutation.cells);
  const apart = berths.filter((berth) => !berth.indexes.some((cell) => indexes.includes(cell) || halo.includes(cell)));
  const faultLines = trial.counted.filter((line) => {
    const open = trial.marked(line, UNKNOWN);
    const lacking = trial.lacking[trial.numberOf(line)];
    return apart.some((berth) => berth.indexes.filter((cell) => open.includes(cell)).length > lacking);
  });
  return { places, faultLines };
}

function supposing(start: Scene, refutation: Refutation): Frame[] {
  const { guess, cells, chain, end } = refutation;
  let { scene, fresh } = withGuess(start, refutation);
  const frames: Frame[] = [{ ...BLANK, ...scene.ghosts, fresh, stage: 'guess', guess, at: cells }];
  for (const step of chain) {
    ({ scene, fresh } = withGhosts(scene, step.ships, step.water));
    frames.push({ ...BLANK, ...scene.ghosts, fresh, ...drawStep(step), stage: 'step', rule: step.rule });
  }
  const { clash, places = [], refutations = [] } = end;
  if (refutations.length > 0) frames.push(...leadUp(scene, ruleBehind(clash), end));
  const rulesOut = guess === 'berth' ? cells : undefined;
  const crossed = rulesOut ? [...crossedBy(end), rulesOut] : crossedBy(end);
  frames.push({
    ...BLANK,
    ...scene.ghosts,
    ...drawFault(end),
    places,
    crossed,
    stage: 'contradiction',
    clash,
    rulesOut,
  });
  return frames;
}

/** An argument by cases goes through the places of one kind, or those over one cell. */
function ruleBehind(clash: Impossibility): Rule {
  if ('cell' in clash) return { code: 'reach', cell: clash.cell };
  return 'length' in clash ? { code: 'common', length: clash.length, shape: clash.shape } : { code: 'refuted' };
}

function withGuess(scene: Scene, { guess, cells }: Refutation): { scene: Scene; fresh: Cells } {
  if (guess === 'water') return withGhosts(scene, [], cells);
  return withGhosts(scene, cells, guess === 'berth' ? berthOn(scene.puzzle, cells).halo : []);
}

function withGhosts(scene: Scene, ships: Cells, water: Cells): { scene: Scene; fresh: Cells } {
  const { ghostShips, ghostWater } = scene.ghosts;
  const isOpen = (cell: number): boolean =>
    scene.marks[cell] === UNKNOWN && !ghostShips.includes(cell) && !ghostWater.includes(cell);
  const ghosts = {
    ghostShips: [...ghostShips, ...ships.filter(isOpen)],
    ghostWater: [...ghostWater, ...water.filter(isOpen)],
  };
  return { scene: { ...scene, ghosts }, fresh: [...ships, ...water].filter(isOpen) };
}

function drawStep(step: Step): Pick<Drawing, 'cells' | 'lines' | 'places' | 'crossed'> {
  return { cells: step.because, lines: linesIn(step.rule), places: step.places ?? [], crossed: crossedBy(step) };
}

function drawFault({ clash, because }: Clash): Pick<Drawing, 'faultCells' | 'faultLines'> {
  if ('line' in clash) return { faultCells: [], faultLines: [clash.line] };
  return { faultCells: clash.code === 'bad-piece' ? [clash.cell] : because, faultLines: [] };
}

function linesIn(rule: Rule): Line[] {
  return 'line' in rule ? [rule.line] : [];
}

function crossedBy({ refutations = [] }: Grounds): Cells[] {
  return refutations.filter(({ guess }) => guess === 'berth').map(({ cells }) => cells);
}
