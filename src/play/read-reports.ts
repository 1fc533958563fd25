import type { Cell } from '../game/cell.js';
import { findForeignCell, type PieceRefusal, readOnlyCells } from '../game/read-cells.js';
import { accept, refuse, type Result } from '../game/result.js';
import { countKinds, type Rules } from '../game/rules.js';
import type { Report } from '../game/shot.js';

export type ReportRefusal =
  | PieceRefusal
  | { readonly code: 'not-a-report'; readonly text: string }
  | { readonly code: 'needs-name' | 'no-such-ship'; readonly text: string; readonly names: readonly string[] };

/** Where a volley's cells end: at a number after a colon or before `hits`, or at a word that stands for one. */
const TOTAL =
  /(?::\s*|^(?=\d+$))(\d+)(?:\s*hits?)?\b|\b(\d+|no)\s*hits?\b|\b(miss(?:e[sd])?|none)\b|\bhit\b|\b(?=s[au]nk\b)/i;
const FILLER = /^(?:[\s,.:()&]+|(?:and|on|the|struck|hit)\b)/i;
const SINKING = /^s[au]nk\b/i;
/** Letters that do not begin a cell. */
const WORD = /^\p{L}{2,}|^\p{L}(?![\s,-]*\d)/u;

/** Reads `A1 C3 E5: 2 hits, sunk Cruiser, B2 B4: no hits`. The first may leave out its cells, if some are `implied`. */
export function readReports(sentence: string, rules: Rules, implied: readonly Cell[]): Result<Report[], ReportRefusal> {
  const names = countKinds(rules.fleet).map(({ name }) => name);
  const reports: Report[] = [];
  for (let text = sentence.trim(); text;) {
    const unreadable = { code: 'not-a-report', text } as const;
    const total = TOTAL.exec(text);
    if (!total) return refuse(unreadable);
    const place = text.slice(0, total.index).replace(/[\s:=]+$/, '');
    const cells = place ? readOnlyCells(place) : reports.length === 0 && implied;
    if (!cells || cells.length === 0) return refuse(findForeignCell(place) ?? unreadable);
    const named = readNames(text.slice(total.index + total[0].length), names);
    if (!named.ok) return named;

    const { struck, sunk, rest } = named.value;
    const hits = hitsIn(total, cells);
    // One name stands for all the hits.
    const each = struck.length === 1 ? Array<string>(Math.min(hits || 1, cells.length)).fill(struck[0]) : struck;
    if (!(hits <= cells.length) || sunk.length > hits || (each.length > 0 && each.length !== hits))
      return refuse(unreadable);
    reports.push({
      cells,
      hits,
      ...((each.length > 0 || (hits === 0 && rules.reveal === 'hit')) && { struck: each.toSorted() }),
      ...((sunk.length > 0 || rules.reveal !== 'never') && { sunk: sunk.toSorted() }),
    });
    text = rest;
  }
  return accept(reports);
}

/** The names that begin so, or the one that is just so. */
export function namesLike(start: string, names: readonly string[]): string[] {
  const alike = names.filter((name) => name.toLowerCase().startsWith(start.toLowerCase()));
  const exact = alike.filter((name) => name.length === start.length);
  return exact.length > 0 ? exact : alike;
}

/** A bare `hit` or `sunk` gives a number only for a single cell. */
function hitsIn([, afterColon, beforeHits, miss]: RegExpExecArray, cells: readonly Cell[]): number {
  if (miss || beforeHits?.toLowerCase() === 'no') return 0;
  return Number(afterColon ?? beforeHits ?? (cells.length === 1 ? 1 : NaN));
}

/** The ships struck, and after `sunk` those sunk, up to the next volley's cells. */
function readNames(
  text: string,
  names: readonly string[],
): Result<{ struck: string[]; sunk: string[]; rest: string }, ReportRefusal> {
  const struck: string[] = [];
  let sunk: string[] | undefined;
  let rest = text;
  for (;;) {
    const whole = wholeName(rest, names);
    const [filler] = (!whole && (FILLER.exec(rest) ?? SINKING.exec(rest))) || [];
    const word = filler ?? whole ?? WORD.exec(rest)?.[0];
    if (word === undefined) break;
    rest = rest.slice(word.length);
    if (SINKING.test(filler ?? '')) sunk ??= [];
    if (filler) continue;
    const alike = namesLike(word, names);
    if (alike.length === 0) return refuse({ code: 'no-such-ship', text: word, names });
    if (alike.length > 1) return refuse({ code: 'needs-name', text: word, names: alike });
    (sunk ?? struck).push(alike[0]);
  }
  if (sunk?.length === 0) return refuse({ code: 'needs-name', text: 'sunk', names });
  return accept({ struck, sunk: sunk ?? [], rest });
}

/** The longest name that the text begins with, since a name may hold spaces and digits. */
function wholeName(text: string, names: readonly string[]): string | undefined {
  const begins = (name: string): boolean =>
    text.slice(0, name.length).toLowerCase() === name.toLowerCase() && !/^[\p{L}\d]/u.test(text.slice(name.length));
  return names.filter(begins).sort((a, b) => b.length - a.length)[0];
}
