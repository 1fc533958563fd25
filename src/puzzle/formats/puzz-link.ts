import { accept, refuse, type Result } from '../../game/result.js';
import { allOfSize, type Written } from '../fleet.js';
import { CORNERS, type Given, MAX_SHIPS, MAX_SIDE } from '../signs.js';
import { unpackShape } from './packed-shape.js';
import {
  BAD_FLEET,
  checkParts,
  CLASSIC_FLEET,
  type Entry,
  type Fault,
  type Malformation,
  type Readings,
} from './reading.js';

// The addresses that the pzprjs editor writes, on puzz.link or any other host: `?battleship/WIDTH/HEIGHT/CLUES/BANK`.
// The clues are the columns' counts, the rows' counts, and then the cells. The bank is the fleet.

/** Parameters may stand before the genre. `v:` marks a puzzle with rules of its author's own. */
const ADDRESS = /(?:\?(?:\w+=\w+&)*|^(?=battleship))(\w+)\/(v:[^/?\s]*\/)?(\d+)\/(\d+)\/([\w./+-]*)/;

/** A hexadecimal digit, a dash and two of them, a dot for a question mark, or a letter for 1 to 20 blanks. */
const CLUE = /[\da-f]|-[\da-f]{2}|\.|([g-z])/y;
const BEFORE_G = 15;

/** By their numbers. */
const PIECES: readonly Given[] = ['~', '^', 'v', '<', '>', 'm', 'o', ...CORNERS];

const BANKS = new Map<string, readonly Written[]>([
  ['c', [3, 2, 2, 1, 1, 1]],
  ['d', CLASSIC_FLEET],
  ['e', [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
  ['t', allOfSize(4)],
  ['p', allOfSize(5)],
  ['z', []],
]);

const BAD_ADDRESS = { code: 'bad-address' } as const;

type Clue = number | '?' | null;

/** Every address in a text. The words around them are passed over. */
export function* addressPuzzles(text: string): Readings {
  let found = false;
  for (const [index, content] of text.split('\n').entries()) {
    const line = index + 1;
    for (const word of content.replace(/(^|\s)#.*/, '').split(/[\s,;]+/)) {
      const address = ADDRESS.exec(word);
      if (address) yield readAddress(address, line);
      else if (/\?(pzprv3\/)?battleship|^battleship\//.test(word)) yield refuse({ ...BAD_ADDRESS, line });
      found ||= address !== null;
    }
  }
  if (!found) yield refuse({ code: 'no-puzzle', line: 1 });
}

function readAddress([, genre, variant, across, down, body]: string[], line: number): Result<Entry, Malformation> {
  if (!/^battleship(_edit|_play)?$/.test(genre)) return refuse({ code: 'other-genre', text: genre, line });
  if (variant) return refuse({ code: 'variant', line });
  const [width, height] = [Number(across), Number(down)];
  if (Math.max(width, height) > MAX_SIDE)
    return refuse({ code: 'bad-side', part: height > MAX_SIDE ? 'rows' : 'columns', most: MAX_SIDE, line });

  // A full stop may end the sentence that the address stands in.
  const [clueText, ...bank] = body.replace(/\/?\.?$/, '').split('/');
  const fleet = readBank(bank);
  if (!fleet.ok) return refuse({ ...fleet.refusal, line });
  const clues = readClues(clueText, width + height + width * height);
  if (!clues) return refuse({ ...BAD_ADDRESS, line });

  const counts = clues.slice(0, width + height).map((clue) => (clue === '?' ? null : clue));
  const lines = { fleet: line, rows: line, columns: line };
  const frame = checkParts({ fleet: fleet.value, columns: counts.slice(0, width), rows: counts.slice(width) }, lines);
  if (!frame.ok) return frame;
  const givens: Given[] = [];
  for (const clue of clues.slice(width + height)) {
    if (typeof clue !== 'number') givens.push(clue ? '*' : '.');
    else if (clue in PIECES) givens.push(PIECES[clue]);
    else return refuse({ ...BAD_ADDRESS, line });
  }
  return accept({ puzzle: { ...frame.value, givens }, lines: { ...lines, grid: givens.map(() => line) } });
}

/** Nothing unless the text holds just that many. An empty text is a board without clues. */
function readClues(text: string, length: number): Clue[] | undefined {
  if (!text) return Array<Clue>(length).fill(null);
  const clues: Clue[] = [];
  const next = new RegExp(CLUE);
  while (next.lastIndex < text.length && clues.length <= length) {
    const [clue, blanks] = next.exec(text) ?? [];
    if (!clue) return undefined;
    if (blanks) clues.push(...Array<Clue>(parseInt(blanks, 36) - BEFORE_G).fill(null));
    else clues.push(clue === '.' ? '?' : Math.abs(parseInt(clue, 16)));
  }
  return clues.length === length ? clues : undefined;
}

/** Either nothing and a preset's letter, or a number and that many shapes. */
function readBank([number, ...shapes]: readonly string[]): Result<readonly Written[], Fault> {
  if (number === '' && shapes.length === 1) {
    const preset = BANKS.get(shapes[0]);
    return preset ? accept(preset) : refuse(BAD_ADDRESS);
  }
  if (number !== String(shapes.length)) return refuse(BAD_ADDRESS);
  if (shapes.length > MAX_SHIPS) return refuse(BAD_FLEET);
  const fleet: string[] = [];
  for (const shape of shapes) {
    const drawing = unpackShape(shape);
    if (!drawing || hasMargin(drawing)) return refuse(BAD_ADDRESS);
    fleet.push(drawing);
  }
  return accept(fleet);
}

/** The editor leaves no empty row or column around a ship, so one is a sign of a cut. */
function hasMargin(drawing: string): boolean {
  const rows = drawing.split('/');
  const edges = [0, -1].flatMap((end) => [rows.at(end), rows.map((row) => row.at(end)).join('')]);
  return drawing.includes('x') && edges.some((edge) => !edge?.includes('x'));
}
