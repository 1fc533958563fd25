/** A column letter and a row number, as in `D4`. Being text, cells compare with `===` and travel as they are. */
export type Cell = `${string}${number}`;

const LETTER_A = 65;
/** Spaces, commas and hyphens, of any width. */
const PADDING = /[\s,，﹐︐－﹣-]+/g;
/** A letter and four digits, each of which may take two code units. */
const LONGEST_CELL = 10;

/** Columns and rows count from zero. */
export function makeCell(column: number, row: number): Cell {
  return `${columnLetter(column)}${row + 1}`;
}

/** Reads a cell as people type it: `D4`, `d 4`, `4D`, `Ｄ４`. It may lie off the grid. */
export function parseCell(text: string): Cell | undefined {
  // Normalising is quadratic in combining marks, so what is too long goes first.
  if (text.length > LONGEST_CELL && text.replace(PADDING, '').length > LONGEST_CELL) return undefined;
  const tidy = text.normalize('NFKC').trim().toUpperCase();
  const parts = /^([A-Z])[\s,-]*(\d{1,4})$|^(\d{1,4})[\s,-]*([A-Z])$/.exec(tidy);
  return parts ? `${parts[1] ?? parts[4]}${Number(parts[2] ?? parts[3])}` : undefined;
}

export function columnOf(cell: Cell): number {
  return cell.charCodeAt(0) - LETTER_A;
}

export function rowOf(cell: Cell): number {
  return Number(cell.slice(1)) - 1;
}

/** After Z comes AA, which only a puzzle is wide enough for. */
export function columnLetter(column: number): string {
  const letter = String.fromCharCode(LETTER_A + (column % 26));
  return column < 26 ? letter : `A${letter}`;
}

/** The cell at a place in reading order. */
export function cellAt({ width }: { readonly width: number }, index: number): Cell {
  return makeCell(index % width, Math.floor(index / width));
}
