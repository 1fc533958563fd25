import type { Command } from 'commander';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { readAnswers } from '../../match/read-answers.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { drawOdds, wordOddsRefusal } from '../../terminal/reports/heat-map.js';
import { t } from '../../words/en/reports.js';
import { wordRefusal } from '../../words/game.js';
import { addPaletteFlags, addRuleFlags, type RuleFlags, rulesFrom } from '../flags.js';
import { print, printJson } from '../output.js';

interface OddsFlags extends RuleFlags, PaletteFlags {
  readonly exact?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description('show the chance of a ship in each cell, after some shots')
    .argument('[shots...]', 'the shots so far and their answers, in order, with commas between')
    .option('--exact', 'count every layout, however long it takes (default: within a second)')
    .option('--json', 'print JSON instead of a heat map');
  addRuleFlags(addPaletteFlags(command))
    .addHelpText(
      'after',
      '\nExample:\n  battleship odds "E5 miss, F6 hit Destroyer, F7 sunk Destroyer" --rules classic',
    )
    .action(showOdds);
}

async function showOdds(words: string[], flags: OddsFlags): Promise<void> {
  const rules = rulesFrom(flags);
  const answers = readAnswers(words.join(' '), new TargetingGrid(rules));
  if (!answers.ok) throw new Error(wordRefusal(t, answers.refusal));
  const targeting = new TargetingGrid(rules, answers.value);
  const odds = (await import('../../odds/odds.js')).computeOdds(targeting, flags.exact ? 'exact' : 'quick');
  if (!odds.ok) throw new Error(wordOddsRefusal(odds.refusal, targeting));
  if (!flags.json) return print(drawOdds(targeting, odds.value, choosePalette(flags)));

  const { layouts, exact, best, chances } = odds.value;
  const rows = Array.from({ length: rules.height }, (_, row) =>
    chances.slice(row * rules.width, (row + 1) * rules.width),
  );
  printJson({ layouts, exact, best, odds: rows });
}
