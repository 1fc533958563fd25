import type { Cell } from '../game/cell.js';
import { relabel } from '../game/lettering.js';
import { findForeignCell, type LineRefusal, readOnlyCells, tidyLine } from '../game/read-cells.js';
import type { AimingRefusal } from '../game/refusal.js';
import { accept, refuse, type Result } from '../game/result.js';
import { countKinds } from '../game/rules.js';
import type { Answer, Heard, Outcome } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { tellsTotals } from '../game/turns.js';
import { fits } from './adviser/notes.js';
import { namesLike, readReports, type ReportRefusal } from './read-reports.js';

export type AnswerRefusal =
  | LineRefusal
  | ReportRefusal
  | AimingRefusal
  | { readonly code: 'not-a-shot' | 'several-shots'; readonly text: string };

/** An answer as it was typed: `name` may be empty, or only a name's first letters. */
interface Typed {
  readonly cell: Cell;
  readonly outcome: Outcome;
  readonly name: string;
}

const ANSWER = /^(.*?)[\s:=]*(?<![a-z])(miss(?:ed)?|hit|sunk|sank|[mhs](?![\s,-]*\d))(?![a-z])[\s:]*(.*)$/i;
const OUTCOME_BY_INITIAL: Record<string, Outcome> = { m: 'miss', h: 'hit', s: 'sunk' };
/** Keeps the backtracking of `ANSWER` short. */
const LONGEST_ANSWER = 80;
/** A comma that may be a cell's own, as in `b,7`. */
const INNER_COMMA = /(?<![\p{L}\d])(?:\p{L}\s*,\s*\d+|\d+\s*,\s*\p{L})(?![\p{L}\d])/u;

/** How to take the cells that are typed. */
interface Reading {
  readonly targeting: TargetingGrid;
  readonly letterRows: boolean;
}

/**
 * Reads `E5 miss, hit F6 Cruiser` as further answers, or as reports where the rules tell totals. The first may leave
 * out its cells, if they are `implied`. Only the line has the player's labels.
 */
export function readAnswers(
  line: string,
  earlier: TargetingGrid,
  implied: Cell | readonly Cell[] = [],
  letterRows: boolean = false,
): Result<Heard[], AnswerRefusal> {
  const tidy = tidyLine(line);
  if (!tidy.ok) return tidy;
  const targeting = new TargetingGrid(earlier.rules, earlier.heard);
  const recordAll = tellsTotals(earlier.rules) ? recordReports : recordAnswers;
  const labels = [implied].flat().map((cell) => relabel(cell, letterRows));
  for (const sentence of tidy.value.split(/[;、。\r\n]/)) {
    const isFirst = targeting.heard.length === earlier.heard.length;
    const recorded = recordAll(sentence, { targeting, letterRows }, isFirst ? labels : []);
    if (!recorded.ok) return recorded;
  }
  return accept(targeting.heard.slice(earlier.heard.length));
}

function recordReports(
  sentence: string,
  { targeting, letterRows }: Reading,
  implied: readonly Cell[],
): Result<void, AnswerRefusal> {
  const reports = readReports(sentence, targeting.rules, implied);
  if (!reports.ok) return reports;
  for (const report of reports.value) {
    const cells = report.cells.map((label) => relabel(label, letterRows));
    const aimed = targeting.checkAim(cells);
    if (!aimed.ok) return aimed;
    targeting.record({ ...report, cells });
  }
  return accept();
}

function recordAnswers(sentence: string, reading: Reading, implied: readonly Cell[]): Result<void, AnswerRefusal> {
  const parts = sentence.split(',').filter((part) => part.trim());
  for (let cell = implied.at(0); parts.length > 0; cell = undefined) {
    const answer = takeAnswer(parts, reading, cell);
    if (!answer.ok) return answer;
    reading.targeting.record(answer.value);
  }
  return accept();
}

/** Takes the next part off the list, or two if the comma between them lies inside the cell. */
function takeAnswer(parts: string[], reading: Reading, implied?: Cell): Result<Answer, AnswerRefusal> {
  const first = parts.splice(0, 1)[0].trim();
  const alone = readAnswer(first, reading, implied);
  const both = `${first},${parts[0] ?? ''}`.trim();
  if (both.length > LONGEST_ANSWER || !INNER_COMMA.test(both)) return alone;
  const joined = readAnswer(both, reading);
  if (alone.ok && !joined.ok) return alone;
  parts.shift();
  return joined;
}

function readAnswer(text: string, { targeting, letterRows }: Reading, implied?: Cell): Result<Answer, AnswerRefusal> {
  const names = countKinds(targeting.rules.fleet).map((kind) => kind.name);
  const reports = reportsIn(text, implied);
  if (reports.length === 0) return refuse(findForeignCell(text) ?? { code: 'not-a-shot', text });
  const sound = reports.filter(({ name }) => namesLike(name, names).length > 0);
  if (sound.length > 1) return refuse({ code: 'two-readings', text });
  if (sound.length === 0) {
    const [{ name }] = reports;
    if (ANSWER.test(name)) return refuse({ code: 'several-shots', text });
    return refuse(findForeignCell(name) ?? { code: 'no-such-ship', text: name, names });
  }

  const [{ cell: label, outcome, name }] = sound;
  const cell = relabel(label, letterRows);
  if (outcome === 'miss' && name) return refuse({ code: 'not-a-shot', text });
  const aimed = targeting.checkAim([cell]);
  if (!aimed.ok) return aimed;
  if (!name && outcome !== 'sunk') return accept({ cell, outcome });
  const alike = namesLike(name, names);
  const fitting = alike.filter((ship) => fits({ cell, outcome, ship }, targeting));
  const ships = fitting.length > 0 ? fitting : alike;
  if (ships.length > 1) return refuse({ code: 'needs-name', text, names: ships });
  return accept({ cell, outcome, ship: ships[0] });
}

/** Every way to find a cell in the text: before the outcome, after it, after the ship's name, or implied. */
function reportsIn(text: string, implied: Cell | undefined): Typed[] {
  const [, place, word, rest] = (text.length <= LONGEST_ANSWER && ANSWER.exec(text)) || [];
  if (!word) return [];
  const outcome = OUTCOME_BY_INITIAL[word[0].toLowerCase()];
  const report = (where: string, name: string): Typed[] => {
    const cells = readOnlyCells(where);
    return cells?.length === 1 ? [{ cell: cells[0], outcome, name }] : [];
  };
  if (place) return report(place, rest);
  const words = rest.split(/\s+/).filter((each) => !/^(at|on)$/i.test(each));
  const reports = words.flatMap((_, cut) => [
    ...report(words.slice(0, cut + 1).join(' '), words.slice(cut + 1).join(' ')),
    ...(cut > 0 ? report(words.slice(cut).join(' '), words.slice(0, cut).join(' ')) : []),
  ]);
  return implied ? [...reports, { cell: implied, outcome, name: rest }] : reports;
}
