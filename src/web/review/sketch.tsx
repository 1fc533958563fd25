import type { VNode } from 'preact';
import { columnOf, rowOf } from '../../game/cell.js';
import type { Picture, Square } from '../../play/picture.js';

/** A position at the size of a stamp. The words beside it say the same. */
export function Sketch({ picture: { grid, squares } }: { picture: Picture }): VNode {
  return (
    <svg class="sketch" viewBox={`-1 -1 ${grid.width * 10 + 2} ${grid.height * 10 + 2}`} aria-hidden="true">
      {squares.filter(({ mark, last, cause }) => mark !== 'unshot' || last || cause).map(drawSquare)}
    </svg>
  );
}

const SHAPES: Record<Square['mark'], string> = {
  unshot: '',
  miss: 'M5 5h.01',
  empty: 'M4 5h2',
  called: 'M5 2v6M2 5h6',
  hit: 'M5 2l3 3-3 3-3-3z',
  sunk: 'M3 3l4 4M7 3l-4 4',
};

function drawSquare({ cell, mark, last, cause }: Square): VNode {
  return (
    <g transform={`translate(${columnOf(cell) * 10} ${rowOf(cell) * 10})`}>
      <path class={mark} d={SHAPES[mark]} />
      {cause && <circle cx="5" cy="5" r="5" />}
      {last && <rect width="10" height="10" rx="2" />}
    </g>
  );
}
