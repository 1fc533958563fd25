import { accept, refuse, type Result } from '../../game/result.js';
import { type Written, writtenShips } from '../fleet.js';
import type { Count, Puzzle } from '../puzzle.js';
import { type Given, GIVENS } from '../signs.js';
import {
  checkParts,
  drawingIn,
  type Entry,
  type Malformation,
  parseNumbers,
  type Part,
  type Readings,
} from './reading.js';

const PARTS = ['fleet', 'rows', 'columns'] as const;
const KEYWORD = /^(id|fleet|rows|columns|cols)\b[\s:=,;]*(.*)$/is;
/** A `#` that starts a drawing of several rows starts no comment. */
const COMMENT = /^\s*#.*|(^|\s)(?:%|#(?![#.]*\/[#.])).*/;

interface Block {
  id?: string;
  readonly start: number;
  readonly parts: Partial<Record<Part, { words: string[]; line: number }>>;
  readonly grid: { signs: string; line: number }[];
}

export function makeText(puzzle: Puzzle): string {
  const { width, height, rows, columns, givens } = puzzle;
  const grid = Array.from({ length: height }, (_, row) => givens.slice(row * width, (row + 1) * width).join(''));
  const shown = givens.some((given) => given !== '.') ? grid : [];
  const list = (counts: readonly Count[]): string => counts.map((count) => count ?? '?').join(' ');
  return [
    `fleet ${writtenShips(puzzle).join(' ')}`,
    `rows ${list(rows)}`,
    `columns ${list(columns)}`,
    ...shown,
    '',
  ].join('\n');
}

/** The project's own format. A keyword that comes round again starts the next puzzle. */
export function* textPuzzles(text: string): Readings {
  let block: Block | undefined;
  let title: Malformation | undefined;
  for (const [index, raw] of text.split('\n').entries()) {
    const line = index + 1;
    const content = raw.replace(COMMENT, '').replaceAll('"', '').trim();
    const signs = content.replace(/[\s,;]/g, '').toLowerCase();
    if (!signs) continue;
    const [, word, rest] = KEYWORD.exec(content) ?? [];
    const keyword = word?.toLowerCase().replace('cols', 'columns') as Part | 'id' | undefined;
    if (!keyword) {
      const stray = { code: 'unknown-line', text: content, line } as const;
      // What stands above the first puzzle is a title.
      if (!block) title ??= stray;
      else if (/[a-z]{3}|\d/.test(signs.replace(/[mov]/g, '.'))) return yield refuse(stray);
      else block.grid.push({ signs, line });
      continue;
    }
    const whole = block && PARTS.every((part) => block?.parts[part]);
    if (!block || whole || (keyword !== 'id' && block.parts[keyword])) {
      if (block) yield readBlock(block);
      block = { start: line, parts: {}, grid: [] };
    }
    if (keyword === 'id') block.id = /^.*[^\s,;]/s.exec(rest)?.[0] ?? '';
    else block.parts[keyword] = { words: rest.split(/[\s,;]+/).filter(Boolean), line };
  }
  yield block ? readBlock(block) : refuse(title ?? { code: 'no-puzzle', line: 1 });
}

function readBlock({ id, start, parts, grid }: Block): Result<Entry, Malformation> {
  const numbers = {} as Record<Part, Count[]>;
  const lines = {} as Record<Part, number>;
  for (const part of PARTS) {
    const found = parts[part];
    if (!found) return refuse({ code: 'missing', part, line: start });
    const parsed = parseNumbers(
      found.words.map((word) => (part === 'fleet' && drawingIn(word) ? '?' : word)),
      found.line,
    );
    if (!parsed.ok) return parsed;
    [numbers[part], lines[part]] = [parsed.value, found.line];
  }
  const fleet = parts.fleet!.words.map((word, slot): Written | null => drawingIn(word) ?? numbers.fleet[slot]);
  const frame = checkParts({ ...numbers, fleet }, lines);
  if (!frame.ok) return frame;

  const { width, height } = frame.value;
  for (const { signs, line } of grid) {
    for (const sign of signs)
      if (!GIVENS.includes(sign as Given)) return refuse({ code: 'bad-sign', text: sign, line });
    if (signs.length !== width) return refuse({ code: 'row-length', found: signs.length, expected: width, line });
  }
  if (grid.length > 0 && grid.length !== height) {
    return refuse({
      code: 'row-count',
      found: grid.length,
      expected: height,
      line: grid[Math.min(height, grid.length - 1)].line,
    });
  }
  const givens = [...(grid.map(({ signs }) => signs).join('') || '.'.repeat(width * height))] as Given[];
  const cellLines = givens.map((_, index) => grid[Math.floor(index / width)]?.line ?? start);
  return accept({ id, puzzle: { ...frame.value, givens }, lines: { ...lines, grid: cellLines } });
}
