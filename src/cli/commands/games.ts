import type { Command } from 'commander';
import { presetOf } from '../../game/rules.js';
import { outcomeFor } from '../../match/tally.js';
import { table } from '../../terminal/render/layout.js';
import { t } from '../../words/en/saving.js';
import { print } from '../output.js';

export function define(command: Command): void {
  command
    .description('list the saved games, newest first')
    .addHelpText('after', '\nExample:\n  battleship games\n  battleship --resume FILE')
    .action(async () => {
      const { savedGames } = await import('../records.js');
      const rows = [...savedGames()].map(({ path, changed, record }) => [
        changed.toLocaleString('sv').slice(0, 16),
        presetOf(record.rules) ?? 'custom',
        record.players[1].kind === 'machine' ? record.players[1].level : record.players[1].kind,
        String(record.shots.length),
        outcomeFor(0, record.winner),
        path,
      ]);
      if (rows.length === 0) print([t.noSavedGames]);
      else print(table([t.gameColumns, ...rows], [3]));
    });
}
