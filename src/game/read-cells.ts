import { type Cell, parseCell } from './cell.js';
import { accept, refuse, type Result } from './result.js';

/** Room for an answer about every cell of the largest grid. */
export const LONGEST_LINE = 16_384;

/** Why none of a line is read. */
export type LineRefusal =
  { readonly code: 'line-too-long'; readonly most: number } | { readonly code: 'two-readings'; readonly text: string };

export interface PieceRefusal {
  readonly code: 'not-a-cell' | 'not-latin';
  readonly text: string;
}

/** One item of a list: a cell, which may lie off the grid, or something typed in the place of one. */
export type Piece = { readonly code: 'cell'; readonly cell: Cell; readonly text: string } | PieceRefusal;

/** What stands between separators. A `letter` or a `number` is half a cell. */
interface Word {
  readonly kind: 'letter' | 'number' | 'cell' | 'other';
  readonly text: string;
  /** The separator before it. */
  readonly gap: string;
}

/** Letters and numbers in turn, or else a single word. */
type Run = readonly Word[];

/** These never stand inside a cell, as spaces, commas and hyphens may. */
const BREAK = /[;、。/|&+()[\]{}<>【】「」"'“”‘’]|\.(?!\S)/;
const WORD = /([\s,-]*)([^\s,-]+|$)/g;
const JOINED_CELLS = /^(?:\p{L}\d+)+$|^(?:\d+\p{L})+$/u;
const JOINED_CELL = /\p{L}\d+|\d+\p{L}/gu;

/** Makes full-width and other variant characters plain. That is quadratic in combining marks, hence the limit. */
export function tidyLine(line: string): Result<string, LineRefusal> {
  if (line.length > LONGEST_LINE) return refuse({ code: 'line-too-long', most: LONGEST_LINE });
  return accept(line.normalize('NFKC').replace(/[‐–—−]/g, '-'));
}

/** Reads a list such as `A1 b,2; (3 C)`. It never guesses which letter a number belongs to. */
export function readCells(line: string): Result<Piece[], LineRefusal> {
  const tidy = tidyLine(line);
  if (!tidy.ok) return tidy;
  const pieces: Piece[] = [];
  for (const part of tidy.value.split(BREAK)) {
    const runs = runsOf(wordsOf(part));
    if (readsTwoWays(runs)) return refuse({ code: 'two-readings', text: part.trim() });
    pieces.push(...runs.flatMap(piecesOf));
  }
  return accept(pieces);
}

/** The cells of a line that holds nothing else. */
export function readOnlyCells(line: string): Cell[] | undefined {
  const pieces = readCells(line);
  if (!pieces.ok) return undefined;
  const cells = pieces.value.flatMap((piece) => (piece.code === 'cell' ? [piece.cell] : []));
  return cells.length === pieces.value.length ? cells : undefined;
}

/** The first piece that would be a cell, but for its alphabet. */
export function findForeignCell(line: string): PieceRefusal | undefined {
  const pieces = readCells(line);
  return pieces.ok ? pieces.value.find((piece): piece is PieceRefusal => piece.code === 'not-latin') : undefined;
}

function wordsOf(part: string): Word[] {
  return [...part.matchAll(WORD)].flatMap(([, gap, text]): Word[] => {
    if (/^\p{L}$/u.test(text)) return [{ kind: 'letter', text, gap }];
    if (/^\d+$/.test(text)) return [{ kind: 'number', text, gap }];
    if (JOINED_CELLS.test(text)) return text.match(JOINED_CELL)!.map((cell) => ({ kind: 'cell', text: cell, gap }));
    return text ? [{ kind: 'other', text, gap }] : [];
  });
}

function isHalf({ kind }: Word): boolean {
  return kind === 'letter' || kind === 'number';
}

function runsOf(words: readonly Word[]): Run[] {
  const runs: Word[][] = [];
  for (const [index, word] of words.entries()) {
    const before = words[index - 1];
    if (before && isHalf(before) && isHalf(word) && before.kind !== word.kind) runs[runs.length - 1].push(word);
    else runs.push([word]);
  }
  return runs;
}

function readsTwoWays(runs: readonly Run[]): boolean {
  // In `b,7c,8` the halves left over would pair up if the cell between them were split.
  if (/l(NL)+n|n(LN)+l/.test(runs.map(shapeOf).join(''))) return true;
  const oneStyle = new Set(runs.flatMap(jointsOf)).size === 1;
  return runs.some((run, index) => run.length > 1 && !pairsSurely(run, oneStyle, runs[index - 1], runs[index + 1]));
}

/** `l` and `n` for a lone letter and number, `LN` and `NL` for cells, and `x` for anything else. */
function shapeOf(run: Run): string {
  const [{ kind, text }] = run;
  if (kind === 'other') return 'x';
  if (run.length === 1 && kind !== 'cell') return kind[0];
  return /^\d/.test(text) ? 'NL' : 'LN';
}

/** Whether taking the halves two by two is the only sensible reading. */
function pairsSurely(run: Run, oneStyle: boolean, before: Run | undefined, after: Run | undefined): boolean {
  if (run.length % 2 === 1) return false;
  const between = run.filter((_, index) => index > 0 && index % 2 === 0).map(looseness);
  const loosest = Math.max(...jointsOf(run));
  // Bad pieces on both sides may each own an end of the run, as in `cc,8 d,xx`.
  if (isBad(before) && isBad(after)) return Math.min(...between, looseness(run[0]), looseness(after[0])) > loosest;
  if (Math.min(...between) >= loosest) return true;
  // `b 7,c 8` is written inside out, but in one way throughout.
  return oneStyle && new Set(between).size === 1 && between[0] > 0;
}

/** The looseness inside each pair. */
function jointsOf(run: Run): number[] {
  return run.filter((_, index) => index % 2 === 1).map(looseness);
}

function isBad(run: Run | undefined): run is Run {
  return run?.length === 1 && run[0].kind !== 'cell';
}

/** How far a word stands from the one before: by a hyphen, a comma, a space, or a comma and a space. */
function looseness({ gap }: Word): number {
  if (gap.includes('-')) return 0;
  return (gap.includes(',') ? 1 : 0) + (/\s/.test(gap) ? 2 : 0);
}

function piecesOf(run: Run): Piece[] {
  const [{ kind, text }] = run;
  if (run.length === 1) return [kind === 'cell' ? pieceOf(text) : { code: 'not-a-cell', text }];
  return run.flatMap((word, index) => (index % 2 === 1 ? [pieceOf(run[index - 1].text + word.gap + word.text)] : []));
}

function pieceOf(text: string): Piece {
  const cell = parseCell(text);
  if (cell) return { code: 'cell', cell, text };
  return { code: /[a-z]/i.test(text) ? 'not-a-cell' : 'not-latin', text };
}
