import type { ComponentChildren, VNode } from 'preact';
import { inRows } from '../../game/grid.js';
import { type Fleet, writtenShips } from '../../puzzle/fleet.js';
import { piecesOf, type Puzzle } from '../../puzzle/puzzle.js';
import { type Given, type Mark, SHIP, WATER } from '../../puzzle/signs.js';
import { t } from '../language.js';
import './paper.css';

interface PaperProps {
  readonly title: string;
  readonly facts: string;
  readonly rules?: boolean;
  readonly columns: number;
  readonly rows: number;
  readonly children: ComponentChildren;
}

/** One printed page. It fits both A4 and Letter. */
export function Paper({ title, facts, rules, columns, rows, children }: PaperProps): VNode {
  return (
    <div class="paper">
      <div>
        <h2>
          {title} <span>{facts}</span>
        </h2>
        {rules && <p>{t().puzzle.how}</p>}
        <div class="paper-grid" style={{ '--across': columns, '--down': rows }}>
          {children}
        </div>
      </div>
    </div>
  );
}

/** What the printer gets in place of the puzzle's screen: the puzzle as it was set, without the player's marks. */
export function PuzzleOnPaper({ puzzle, name, facts }: { puzzle: Puzzle; name: string; facts: string }): VNode {
  return (
    <div class="papers print-only">
      <Paper title={`${t().title} · ${name}`} facts={facts} rules columns={1} rows={1}>
        <figure style={{ '--cells': puzzle.width + 1 }}>
          <PrintedPuzzle puzzle={puzzle} label={name} />
        </figure>
      </Paper>
    </div>
  );
}

// Ink alone, as in a newspaper: a printer may leave out backgrounds. A cell is 10 units wide.

const SHAPES: Readonly<Record<Exclude<Given, '.'>, string>> = {
  '~': 'M2 4q1.5-2 3 0t3 0M2 6.5q1.5-2 3 0t3 0',
  o: 'M1.5 5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0',
  '<': 'M8.5 1.5H5a3.5 3.5 0 0 0 0 7h3.5z',
  '>': 'M1.5 1.5H5a3.5 3.5 0 0 1 0 7H1.5z',
  '^': 'M1.5 8.5V5a3.5 3.5 0 0 1 7 0v3.5z',
  v: 'M1.5 1.5V5a3.5 3.5 0 0 0 7 0V1.5z',
  m: 'M1.5 1.5h7v7h-7z',
  '*': 'M5 1.5 8.5 5 5 8.5 1.5 5z',
  '(': 'M8.5 1.5H5A3.5 3.5 0 0 0 1.5 5v3.5h7z',
  ')': 'M1.5 1.5H5A3.5 3.5 0 0 1 8.5 5v3.5h-7z',
  '[': 'M8.5 8.5H5A3.5 3.5 0 0 1 1.5 5V1.5h7z',
  ']': 'M1.5 8.5H5A3.5 3.5 0 0 0 8.5 5V1.5h-7z',
};

/** The fleet is drawn this much smaller than the board. */
const FLEET_SCALE = 0.62;

interface Props {
  readonly puzzle: Puzzle;
  /** Drawn in place of the fleet. */
  readonly solution?: readonly Mark[];
  readonly label: string;
}

export function PrintedPuzzle({ puzzle, solution, label }: Props): VNode {
  const { width, height, rows, columns } = puzzle;
  const fleet = solution ? [] : fleetLines(puzzle, Math.floor(width / FLEET_SCALE));
  const bottom = height * 10 + (fleet.length > 0 ? 4 + fleet.length * 10 * FLEET_SCALE : 1);
  const across = rows.map((_, row) => `M0 ${row * 10}h${width * 10}`);
  const down = columns.map((_, column) => `M${column * 10} 0v${height * 10}`);
  return (
    <svg class="printed-puzzle" viewBox={`-10 -10 ${width * 10 + 11} ${bottom + 10}`} role="img" aria-label={label}>
      <path class="ruling" d={[...across, ...down].join('')} />
      <rect width={width * 10} height={height * 10} />
      {rows.map((count, row) => (
        <text x="-5" y={row * 10 + 7}>
          {count}
        </text>
      ))}
      {columns.map((count, column) => (
        <text x={column * 10 + 5} y="-3">
          {count}
        </text>
      ))}
      <g class="pieces">
        {(solution ? solvedPieces(puzzle, solution) : puzzle.givens).map((piece, index) =>
          drawPiece(piece, index % width, Math.floor(index / width)),
        )}
      </g>
      <g class="fleet-pieces" transform={`translate(0 ${height * 10 + 4}) scale(${FLEET_SCALE})`}>
        {fleet.map((line, row) => line.map((piece, column) => drawPiece(piece, column, row)))}
      </g>
    </svg>
  );
}

function drawPiece(piece: Given, column: number, row: number): VNode | null {
  if (piece === '.') return null;
  return (
    <path class={piece === '~' ? 'ripple' : ''} d={SHAPES[piece]} transform={`translate(${column * 10} ${row * 10})`} />
  );
}

function solvedPieces(puzzle: Puzzle, solution: readonly Mark[]): Given[] {
  return piecesOf(puzzle, solution).map((piece, index) => (piece === '.' ? puzzle.givens[index] : piece));
}

/** The ships side by side with a gap after each, on shelves of at most `room` cells. */
function fleetLines(fleet: Fleet, room: number): Given[][] {
  const lines: Given[][] = [];
  let [top, left] = [0, 0];
  for (const ship of writtenShips(fleet)) {
    const rows = typeof ship === 'number' ? ['x'.repeat(ship)] : ship.split('/');
    const size = { width: rows[0].length, height: rows.length };
    // Shapes need a gap below them too.
    if (left > 0 && left + size.width > room) [top, left] = [lines.length + (fleet.shapes ? 1 : 0), 0];
    const marks = [...rows.join('')].map((sign) => (sign === 'x' ? SHIP : WATER));
    inRows(size, piecesOf(size, marks)).forEach((pieces, row) => {
      lines[top + row] ??= [];
      pieces.forEach((piece, column) => (lines[top + row][left + column] = piece));
    });
    left += size.width + 1;
  }
  return lines;
}
