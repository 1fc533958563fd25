import { accept, refuse, type Result } from '../../game/result.js';
import type { Given } from '../signs.js';
import {
  checkParts,
  CLASSIC_FLEET,
  type Entry,
  type Malformation,
  parseNumbers,
  placeHint,
  type Readings,
} from './reading.js';

interface Statement {
  readonly keyword: string;
  readonly values: readonly string[];
  readonly line: number;
}

/**
 * The files of the Bimaru course project: a ROW line, a COLUMN line, the number of hints, and that many lines of
 * `HINT row column letter`, counting from zero. Another ROW line starts the next puzzle.
 */
export function* bimaruPuzzles(text: string): Readings {
  let block: Statement[] | undefined;
  for (const [index, content] of text.split('\n').entries()) {
    const [word, ...values] = content.replace(/[#%].*/, '').match(/[^\s,;:"]+/g) ?? [];
    if (!word) continue;
    const keyword = word.toUpperCase();
    if (keyword === 'ROW') {
      if (block) yield readBlock(block);
      block = [];
    }
    // What stands above the first puzzle is a title.
    block?.push({ keyword, values, line: index + 1 });
  }
  yield block ? readBlock(block) : refuse({ code: 'no-puzzle', line: 1 });
}

function readBlock([row, column, total, ...hints]: readonly Statement[]): Result<Entry, Malformation> {
  if (column?.keyword !== 'COLUMN') return refuse({ code: 'bad-bimaru', line: (column ?? row).line });
  if (!/^\d+(\.0+)?$/.test(total?.keyword) || total.values.length > 0)
    return refuse({ code: 'bad-bimaru', line: (total ?? column).line });
  const [rows, columns] = [parseNumbers(row.values, row.line), parseNumbers(column.values, column.line)];
  if (!rows.ok) return rows;
  if (!columns.ok) return columns;
  const lines = { fleet: row.line, rows: row.line, columns: column.line };
  const frame = checkParts({ fleet: CLASSIC_FLEET, rows: rows.value, columns: columns.value }, lines);
  if (!frame.ok) return frame;

  const { width, height } = frame.value;
  const givens = Array<Given>(width * height).fill('.');
  const grid = givens.map(() => total.line);
  for (const { keyword, values, line } of hints) {
    if (keyword !== 'HINT' || values.length !== 3) return refuse({ code: 'bad-bimaru', line });
    const index = placeHint(givens, width, { row: Number(values[0]), column: Number(values[1]), letter: values[2] });
    if (index === undefined) return refuse({ code: 'bad-hint', text: values.join(' '), line });
    grid[index] = line;
  }
  const expected = Number(total.keyword);
  if (hints.length !== expected) return refuse({ code: 'hint-count', found: hints.length, expected, line: total.line });
  return accept({ puzzle: { ...frame.value, givens }, lines: { ...lines, grid } });
}
