import type { Command } from 'commander';
import type { GameRecord } from '../../game/record.js';
import { presetOf } from '../../game/rules.js';
import { table } from '../../terminal/render/layout.js';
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
        stateOf(record),
        path,
      ]);
      if (rows.length === 0) print(['No saved games yet.']);
      else print(table([['Played', 'Rules', 'Opponent', 'Shots', 'State', 'File'], ...rows], [3]));
    });
}

function stateOf({ winner }: GameRecord): string {
  if (winner === null) return 'unfinished';
  return winner === 0 ? 'won' : 'lost';
}
