import type { VNode } from 'preact';
import { cellAt } from '../../game/cell.js';
import type { Size } from '../../game/grid.js';
import type { Drawing } from '../../puzzle/deduction/frames.js';
import { isBent } from '../../game/shapes.js';
import { wordPlace } from '../../words/puzzle.js';
import type { CellLook } from '../board/board.js';
import { centreOf, outlineOf, type Point } from '../board/hull-geometry.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';

type Cells = readonly number[];

/** What one frame of a hint adds to a cell, for the eye and for a screen reader. */
export function hintedLook(frame: Drawing, index: number): Partial<CellLook> {
  const { supposed, toMark, marked, possible, ruledOut } = t().puzzle;
  const parts: [Cells, string, string][] = [
    [frame.ghostShips, 'ghost-ship', `${supposed}: ${marked}`],
    [frame.ghostWater, 'ghost-water', `${supposed}: ${t().water}`],
    [frame.ships, 'hint-ship', `${toMark}: ${marked}`],
    [frame.water, 'hint-water', `${toMark}: ${t().water}`],
    [frame.places.flat(), '', possible],
    [frame.crossed.flat(), '', ruledOut],
  ];
  const here = parts.filter(([cells]) => cells.includes(index));
  return {
    classes: [...here.map(([, look]) => look), frame.fresh.includes(index) && 'just-supposed'],
    label: here.map(([, , label]) => label).join(', '),
  };
}

/** The places where a ship could lie, and those ruled out, drawn over the board at ten units a cell. */
export function PlacesDrawn({ size, frame }: { size: Size; frame: Drawing & { rulesOut?: Cells } }): VNode {
  // In a fixed order, so that a place keeps its lane when it is crossed out.
  const all = [...frame.places, ...frame.crossed].sort((one, other) => one[0] - other[0] || one.length - other.length);
  const makesMarks = frame.ships.length + frame.water.length > 0;
  const straight = all.filter((cells) => !isBent(size, cells));
  const lanes = lanesOf(size, straight);
  const bent = all.length - straight.length;
  return (
    <svg class="places" viewBox={`0 0 ${size.width * 10} ${size.height * 10}`} aria-hidden="true">
      {all.map((cells) => {
        const crossed = frame.crossed.includes(cells);
        // What the sentence does not speak of steps back.
        const faint = frame.rulesOut ? frame.rulesOut.join() !== cells.join() : makesMarks && crossed;
        const classes = classList('place', crossed && 'crossed', faint && 'faint');
        if (!straight.includes(cells)) return <BentPlace {...{ size, cells, classes, crossed }} among={bent} />;
        const { lane, among } = lanes[straight.indexOf(cells)];
        const [left, top] = [(cells[0] % size.width) * 10, Math.floor(cells[0] / size.width) * 10];
        const turn = cells[1] - cells[0] === size.width ? 90 : 0;
        const length = cells.length * 10;
        const breadth = Math.min(5.6, 6.6 / among);
        const middle = 5 + ((lane - (among - 1) / 2) * 8.4) / among;
        return (
          <g class={classes} transform={`translate(${left} ${top}) rotate(${turn} 5 5)`}>
            <rect x="1.6" y={middle - breadth / 2} width={length - 3.2} height={breadth} rx={breadth / 2} />
            {crossed && <path d={crossAt([length / 2, middle])} />}
          </g>
        );
      })}
    </svg>
  );
}

const crossAt = ([x, y]: Point): string => `M${x - 1.6} ${y - 1.6}l3.2 3.2m0-3.2l-3.2 3.2`;

interface BentProps {
  readonly size: Size;
  readonly cells: Cells;
  readonly classes: string;
  readonly crossed: boolean;
  /** The more there are, the paler each is, so that the cells which they share stand out and the marks show through. */
  readonly among: number;
}

function BentPlace({ size: { width }, cells, classes, crossed, among }: BentProps): VNode {
  const points = cells.map((cell): Point => [cell % width, Math.floor(cell / width)]);
  const paler = { fillOpacity: Math.min(0.22, 0.5 / among), strokeOpacity: Math.min(1, 6 / among) };
  return (
    <g class={classes} style={crossed ? undefined : paler}>
      <path class="bent" d={outlineOf(points)} />
      {crossed && <path d={crossAt(centreOf(points[points.length >> 1]))} />}
    </g>
  );
}

/** Places that overlap along a line are drawn side by side, so that each can be told from the next. */
function lanesOf({ width }: Size, places: readonly Cells[]): { lane: number; among: number }[] {
  const tracks = new Map<string, Cells[]>();
  const placed = places.map((cells) => {
    const [first, second] = cells;
    const line = second === first + width ? `column ${first % width}` : `row ${Math.floor(first / width)}`;
    const lanes = tracks.get(line) ?? [];
    tracks.set(line, lanes);
    const free = lanes.findIndex((taken) => !cells.some((cell) => taken.includes(cell)));
    const lane = free < 0 ? lanes.length : free;
    lanes[lane] = [...(lanes[lane] ?? []), ...cells];
    return { lane, lanes };
  });
  return placed.map(({ lane, lanes }) => ({ lane, among: lanes.length }));
}

/** Names each kind of thing that a frame draws. A screen reader also hears where they are. */
export function HintKey({ size, frame }: { size: Size; frame: Drawing }): VNode {
  const name = (cell: number): string => cellAt(size, cell);
  const span = (cells: Cells): string => wordPlace(size, cells);
  const { lookHere, supposed, possible, ruledOut, conflict, marked } = t().puzzle;
  const ghosts = [
    ...frame.ghostShips.map((cell) => `${name(cell)} ${marked}`),
    ...frame.ghostWater.map((cell) => `${name(cell)} ${t().water}`),
  ];
  const kinds: [string, string, string[]][] = [
    ['key-look', lookHere, frame.cells.map(name)],
    ['key-ghost', supposed, ghosts],
    ['key-place', possible, frame.places.map(span)],
    ['key-crossed', ruledOut, frame.crossed.map(span)],
    ['key-fault', conflict, frame.faultCells.map(name)],
  ];
  return (
    <ul class="hint-key">
      {kinds.map(
        ([look, label, where]) =>
          where.length > 0 && (
            <li class={look}>
              {label}
              <span class="unseen">: {where.join(', ')}.</span>
            </li>
          ),
      )}
    </ul>
  );
}
