import { type Cell, parseCell } from '../game/cell.js';
import { accept, refuse, type Result } from '../game/result.js';
import { countKinds, type Rules } from '../game/rules.js';
import type { Answer, Outcome } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { t } from '../words/en/reports.js';
import { wordRefusal } from '../words/game.js';

const ANSWER = /^(.*?)[\s:=]*(?<![a-z])(miss(?:ed)?|hit|sunk|sank|[mhs](?!\s*\d))(?![a-z])[\s:]*(.*)$/i;

/** Reads `E5 miss, F6 hit Cruiser` as further answers. The first may leave out its cell, if one is `implied`. */
export function parseAnswers(text: string, earlier: TargetingGrid, implied?: Cell): Result<Answer[], string> {
  const targeting = new TargetingGrid(earlier.rules, earlier.answers);
  const answers: Answer[] = [];
  for (const piece of text.normalize('NFKC').split(/[,;\r\n]+/)) {
    if (!piece.trim()) continue;
    const answer = parseAnswer(piece.trim(), earlier.rules, answers.length === 0 ? implied : undefined);
    if (!answer.ok) return answer;
    const aimed = targeting.checkAim([answer.value.cell]);
    if (!aimed.ok) return refuse(wordRefusal(t, aimed.refusal));
    targeting.record(answer.value);
    answers.push(answer.value);
  }
  return accept(answers);
}

function parseAnswer(text: string, rules: Rules, implied: Cell | undefined): Result<Answer, string> {
  const [, place, word, name] = ANSWER.exec(text.slice(0, 80)) ?? [];
  const cell = word && (place ? parseCell(place) : implied);
  const outcome = word && ({ m: 'miss', h: 'hit', s: 'sunk' } as Record<string, Outcome>)[word[0].toLowerCase()];
  if (!cell || !outcome || (outcome === 'miss' && name)) {
    return refuse(t.notAShot(text));
  }
  if (!name && outcome !== 'sunk') return accept({ cell, outcome });

  const names = countKinds(rules.fleet).map((kind) => kind.name);
  const alike = names.filter((known) => known.toLowerCase().startsWith(name.toLowerCase()));
  const ship = alike.length === 1 ? alike[0] : alike.find((known) => known.length === name.length);
  if (ship) return accept({ cell, outcome, ship });
  if (alike.length > 0) return refuse(t.needsName(text, t.format.list(alike)));
  if (ANSWER.test(name)) return refuse(t.severalShots(text));
  return refuse(t.noSuchShip(name, t.format.list(names)));
}
