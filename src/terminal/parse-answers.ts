import { type Cell, parseCell } from '../game/cell.js';
import { accept, refuse, type Result } from '../game/result.js';
import { countKinds, type Rules } from '../game/rules.js';
import type { Answer, Outcome } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { quote } from './text.js';
import { wordRefusal } from './wording.js';

const REPORT = /^(.*?)[\s:=]*(?<![a-z])(miss(?:ed)?|hit|sunk|sank|[mhs](?!\s*\d))(?![a-z])[\s:]*(.*)$/i;

/** Reads `E5 miss, F6 hit Cruiser` as further answers. The first may leave out its cell, if one is `implied`. */
export function parseReports(text: string, earlier: TargetingGrid, implied?: Cell): Result<Answer[], string> {
  const targeting = new TargetingGrid(earlier.rules, earlier.answers);
  const answers: Answer[] = [];
  for (const piece of text.normalize('NFKC').split(/[,;\r\n]+/)) {
    if (!piece.trim()) continue;
    const answer = parseReport(piece.trim(), earlier.rules, answers.length === 0 ? implied : undefined);
    if (!answer.ok) return answer;
    const aimed = targeting.checkAim([answer.value.cell]);
    if (!aimed.ok) return refuse(wordRefusal(aimed.refusal));
    targeting.record(answer.value);
    answers.push(answer.value);
  }
  return accept(answers);
}

function parseReport(text: string, rules: Rules, implied: Cell | undefined): Result<Answer, string> {
  const [, place, word, name] = REPORT.exec(text.slice(0, 80)) ?? [];
  const cell = word && (place ? parseCell(place) : implied);
  const outcome = word && ({ m: 'miss', h: 'hit', s: 'sunk' } as Record<string, Outcome>)[word[0].toLowerCase()];
  if (!cell || !outcome || (outcome === 'miss' && name)) {
    return refuse(
      `${quote(text)} is not a shot. Write them with commas between, as in: E5 miss, F6 hit, F7 sunk Destroyer`,
    );
  }
  if (!name && outcome !== 'sunk') return accept({ cell, outcome });

  const names = countKinds(rules.fleet).map((kind) => kind.name);
  const alike = names.filter((known) => known.toLowerCase().startsWith(name.toLowerCase()));
  const ship = alike.length === 1 ? alike[0] : alike.find((known) => known.length === name.length);
  if (ship) return accept({ cell, outcome, ship });
  if (alike.length > 0) return refuse(`${quote(text)} needs the ship’s name: ${alike.join(', ')}.`);
  if (REPORT.test(name)) return refuse(`${quote(text)} is more than one shot. Put commas between them.`);
  return refuse(`These rules have no ${quote(name)}. Their ships are: ${names.join(', ')}.`);
}
