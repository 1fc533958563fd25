import type { Cell } from '../../game/cell.js';
import { relabel } from '../../game/lettering.js';
import { type Answer, isReport } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { type Hint, likeliestOf } from '../../play/hint.js';
import { pictureOf } from '../../play/picture.js';
import type { Odds, OddsRefusal } from '../../knowledge/odds.js';
import { t } from '../../words/terminal.js';
import { lettered, wordAnswer, wordHintChance, wordReport } from '../../words/game.js';
import { Board } from '../render/board.js';
import type { Palette } from '../render/palette.js';

/** The star goes on the `advised` cells, if there are any, and else on the likeliest. */
export function drawOdds(
  targeting: TargetingGrid,
  odds: Odds,
  palette: Palette,
  advised?: readonly Cell[],
  letterRows: boolean = false,
): string[] {
  const { chances, layouts, exact } = odds;
  const likeliest = likeliestOf(targeting.grid, odds);
  const picture = pictureOf(targeting, { chances, advised: advised ?? [likeliest?.cell] });
  const sure = exact && Number.isSafeInteger(layouts);
  const count = sure ? t.format.number(layouts) : t.roughly(layouts.toPrecision(3).replace('e+', ' × 10^'));
  return [
    ...new Board(picture, palette).draw(letterRows),
    t.oddsKey(advised !== undefined),
    t.layoutsFit(count, exact),
    ...(advised ? [] : [wordLikeliest(likeliest, letterRows)]),
  ];
}

export function wordOddsRefusal(
  refusal: OddsRefusal,
  { rules, heard }: TargetingGrid,
  letterRows: boolean = false,
): string {
  if (refusal.code !== 'impossible') return t.oddsRefusals[refusal.code];
  const words = lettered(t, letterRows);
  const earlier = new TargetingGrid(rules, heard.slice(0, refusal.shot));
  const untrue = heard[refusal.shot];
  if (!isReport(untrue)) return t.untrue(refusal.shot + 1, wordAnswer(words, untrue), whyImpossible(earlier, untrue));
  const gone = untrue.sunk?.find((ship) => !earlier.enemyAfloat.some(({ name }) => name === ship));
  const why = gone ? t.noneAfloat(gone) : t.noLayout(refusal.shot === 0);
  return t.untrueReport(refusal.shot + 1, wordReport(words, untrue), why);
}

/** Names the common slips. */
function whyImpossible({ answers, enemyAfloat }: TargetingGrid, { outcome, ship }: Answer): string {
  const afloat = enemyAfloat.find(({ name }) => name === ship);
  if (ship && !afloat) return t.noneAfloat(ship);
  const hits = answers.filter((earlier) => earlier.outcome === 'hit' && (earlier.ship ?? ship) === ship).length + 1;
  if (afloat && outcome === 'sunk' && hits < afloat.size) return t.tooFewHits(afloat.name, afloat.size, hits);
  return t.noLayout(answers.length === 0);
}

function wordLikeliest(likeliest: Hint | undefined, letterRows: boolean): string {
  return likeliest
    ? t.likeliest(relabel(likeliest.cell, letterRows), wordHintChance(t, likeliest, 1))
    : t.nothingToFind;
}
