import type { Cell } from '../game/cell.js';
import { findForeignCell, type LineRefusal, type PieceRefusal, readOnlyCells, tidyLine } from '../game/read-cells.js';
import type { AimingRefusal } from '../game/refusal.js';
import { accept, refuse, type Result } from '../game/result.js';
import { countKinds } from '../game/rules.js';
import type { Answer, Outcome } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { Notes } from '../storage/notes.js';
import { asLabelled, fits, relabel, relabelAnswers } from './adviser/notes.js';

export type AnswerRefusal =
  | LineRefusal
  | PieceRefusal
  | AimingRefusal
  | { readonly code: 'not-a-shot' | 'several-shots'; readonly text: string }
  | { readonly code: 'needs-name' | 'no-such-ship'; readonly text: string; readonly names: readonly string[] };

/** An answer as it was typed: `name` may be empty, or only a name's first letters. */
interface Report {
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

/** Reads `E5 miss, hit F6 Cruiser` as further answers. The first may leave out its cell, if one is `implied`. */
export function readAnswers(line: string, earlier: TargetingGrid, implied?: Cell): Result<Answer[], AnswerRefusal> {
  const tidy = tidyLine(line);
  if (!tidy.ok) return tidy;
  const targeting = new TargetingGrid(earlier.rules, earlier.answers);
  const answers: Answer[] = [];
  for (const sentence of tidy.value.split(/[;、。\r\n]/)) {
    const parts = sentence.split(',').filter((part) => part.trim());
    while (parts.length > 0) {
      const answer = takeAnswer(parts, targeting, answers.length === 0 ? implied : undefined);
      if (!answer.ok) return answer;
      targeting.record(answer.value);
      answers.push(answer.value);
    }
  }
  return accept(answers);
}

/** The same, with cells under the labels of a real board. A refusal names cells as the player does. */
export function readLabelled(notes: Notes, line: string, implied?: Cell): Result<Answer[], AnswerRefusal> {
  const read = readAnswers(line, asLabelled(notes), implied && relabel(notes, implied));
  return read.ok ? accept(relabelAnswers(notes, read.value)) : read;
}

/** Takes the next part off the list, or two if the comma between them lies inside the cell. */
function takeAnswer(parts: string[], targeting: TargetingGrid, implied?: Cell): Result<Answer, AnswerRefusal> {
  const first = parts.splice(0, 1)[0].trim();
  const alone = readAnswer(first, targeting, implied);
  const both = `${first},${parts[0] ?? ''}`.trim();
  if (both.length > LONGEST_ANSWER || !INNER_COMMA.test(both)) return alone;
  const joined = readAnswer(both, targeting);
  if (alone.ok && !joined.ok) return alone;
  parts.shift();
  return joined;
}

function readAnswer(text: string, targeting: TargetingGrid, implied?: Cell): Result<Answer, AnswerRefusal> {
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

  const [{ cell, outcome, name }] = sound;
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
function reportsIn(text: string, implied: Cell | undefined): Report[] {
  const [, place, word, rest] = (text.length <= LONGEST_ANSWER && ANSWER.exec(text)) || [];
  if (!word) return [];
  const outcome = OUTCOME_BY_INITIAL[word[0].toLowerCase()];
  const report = (where: string, name: string): Report[] => {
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

function namesLike(start: string, names: readonly string[]): string[] {
  const alike = names.filter((name) => name.toLowerCase().startsWith(start.toLowerCase()));
  const exact = alike.filter((name) => name.length === start.length);
  return exact.length > 0 ? exact : alike;
}
