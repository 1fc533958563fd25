import { accept, refuse, type Result } from '../../game/result.js';
import { type Given, MAX_SHIPS } from '../signs.js';
import {
  BAD_FLEET,
  checkParts,
  type Entry,
  type Malformation,
  parseNumbers,
  placeHint,
  type Readings,
} from './reading.js';

const LIST = String.raw`,\[([^[\]]*)\]`;
const FACT = new RegExp(
  String.raw`problem\('?([\w-]+)'?${LIST}${LIST}${LIST},\[([^[\]]*(?:\[[^[\]]*\][^[\]]*)*)\]\)\.`,
  'diy',
);

/** CSPLib's facts for problem 014: `problem(Id, [Size:Count,…], Rows, Columns, [Hint@[Row,Column],…]).` */
export function* prologPuzzles(text: string): Readings {
  // Matching is done without comments or spaces, so where each line starts is kept aside.
  const squeezed = text.split('\n').map((line) => line.replace(/%.*|\s+/g, ''));
  const source = squeezed.join('');
  let [line, passed] = [0, 0];
  function lineAt(offset: number): number {
    while (line < squeezed.length && passed <= offset) {
      passed += squeezed[line].length;
      line++;
    }
    return line;
  }

  const facts = new RegExp(FACT);
  while (facts.lastIndex < source.length) {
    const start = lineAt(facts.lastIndex);
    const fact = facts.exec(source);
    if (!fact?.indices) return yield refuse({ code: 'bad-fact', line: start });
    const lines = [2, 3, 4, 5].map((group) => lineAt(fact.indices![group]![0]));
    yield readFact(fact, lines);
  }
}

function readFact(
  [, id, ships, rowText, columnText, hints]: string[],
  [fleetLine, rowLine, columnLine, hintLine]: number[],
): Result<Entry, Malformation> {
  const pairs = ships.split(',', MAX_SHIPS + 1).map((pair) => /^(\d{1,4}):(\d{1,4})$/.exec(pair)?.slice(1).map(Number));
  if (pairs.length > MAX_SHIPS || pairs.some((pair) => !pair || pair[1] > MAX_SHIPS))
    return refuse({ ...BAD_FLEET, line: fleetLine });
  const fleet = pairs.flatMap((pair) => Array<number>(pair![1]).fill(pair![0]));
  const [rows, columns] = [parseNumbers(rowText.split(','), rowLine), parseNumbers(columnText.split(','), columnLine)];
  if (!rows.ok) return rows;
  if (!columns.ok) return columns;
  const lines = { fleet: fleetLine, rows: rowLine, columns: columnLine };
  const frame = checkParts({ fleet, rows: rows.value, columns: columns.value }, lines);
  if (!frame.ok) return frame;

  const { width, height } = frame.value;
  const givens = Array<Given>(width * height).fill('.');
  for (const hint of hints ? hints.replaceAll('],', ']\n').split('\n') : []) {
    const [, letter = '', row, column] = /^(\w)@\[(\d+),(\d+)\]$/.exec(hint) ?? [];
    const index = placeHint(givens, width, { row: Number(row) - 1, column: Number(column) - 1, letter });
    if (index === undefined) return refuse({ code: 'bad-hint', text: hint, line: hintLine });
  }
  return accept({ id, puzzle: { ...frame.value, givens }, lines: { ...lines, grid: givens.map(() => hintLine) } });
}
