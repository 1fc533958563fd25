import type { Command } from 'commander';
import { TargetingGrid } from '../../game/targeting-grid.js';
import type { OddsRefusal } from '../../library/odds.js';
import { readAnswers } from '../../play/read-answers.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { drawOdds, wordOddsRefusal } from '../../terminal/reports/heat-map.js';
import { t } from '../../words/terminal.js';
import { lettered, wordRefusal } from '../../words/game.js';
import { addPaletteFlags, addRuleFlags, type RuleFlags, rulesFrom } from '../flags.js';
import { print, printJson } from '../output.js';

interface OddsFlags extends RuleFlags, PaletteFlags {
  readonly exact?: boolean;
  readonly json?: boolean;
  readonly letterRows?: boolean;
}

export function define(command: Command): void {
  command
    .description('show the chance of a ship in each cell, after some shots')
    .argument(
      '[shots...]',
      'the shots so far and their answers, or the volleys and their totals, in order, with commas between',
    )
    .option('--exact', 'count every layout, however long it takes (default: within a second)')
    .option('--json', 'print JSON instead of a heat map')
    .option('--letter-rows', 'letters for rows and numbers for columns, in what is typed and drawn');
  addRuleFlags(addPaletteFlags(command))
    .addHelpText(
      'after',
      `
Examples:
  battleship odds "E5 miss, F6 hit Destroyer, F7 sunk Destroyer" --rules classic
  battleship odds "A1 C3 E5: no hits; B2 B3 F7: 2 hits, sunk Destroyer" --rules blind-salvo`,
    )
    .action(showOdds);
}

async function showOdds(words: string[], flags: OddsFlags): Promise<void> {
  const rules = rulesFrom(flags);
  const { letterRows = false } = flags;
  const answers = readAnswers(words.join(' '), new TargetingGrid(rules), [], letterRows);
  if (!answers.ok) throw new Error(wordRefusal(lettered(t, letterRows), answers.refusal));
  const targeting = new TargetingGrid(rules, answers.value);
  const { odds } = await import('../../library/odds.js');
  const result = odds(rules, answers.value, { exact: flags.exact });
  if (!result.ok) throw new Error(await explain(result.refusal, targeting, letterRows));
  if (flags.json) return printJson(result.value);
  print(
    drawOdds(
      targeting,
      { ...result.value, chances: result.value.odds.flat() },
      choosePalette(flags),
      undefined,
      letterRows,
    ),
  );
}

/** With the answers at hand, the command can say more than the refusal does alone. */
async function explain(refusal: OddsRefusal, targeting: TargetingGrid, letterRows: boolean): Promise<string> {
  const { code } = refusal;
  if (code === 'impossible') return wordOddsRefusal({ code, shot: refusal.shot - 1 }, targeting, letterRows);
  if (code === 'too-large' || code === 'too-crowded') return wordOddsRefusal({ code }, targeting);
  return (await import('../../library/describe-refusal.js')).describeRefusal(refusal);
}
