import type { Command } from 'commander';
import { basename } from 'node:path';
import { gamesFolder } from '../../storage/node/data-folder.js';
import { type GameRecord, keeperOf } from '../../game/record.js';
import { presetOf, type Rules } from '../../game/rules.js';
import { otherSeat } from '../../game/shot.js';
import { outcomeFor } from '../../play/tally.js';
import { flow, listed, table, wrap } from '../../terminal/render/layout.js';
import { printable } from '../../terminal/text.js';
import { t } from '../../words/terminal.js';
import { wordEnding, wordParticipant, wordRules, wordSides } from '../../words/game.js';
import { print } from '../output.js';
import { playedAt, type SavedGame, savedGames, shotsFired } from '../records.js';

const COLUMNS = 80;
const INDENT = '  ';

export function define(command: Command): void {
  command
    .description('list the saved games, newest first')
    .addHelpText('after', '\nExample:\n  battleship games\n  battleship --resume FILE')
    .action(() => {
      const games = [...savedGames()];
      if (games.length === 0) return print([t.noSavedGames]);
      const [head, ...rows] = table([t.gameColumns, ...games.map(rowOf)], [3]);
      const entries = games.flatMap(({ record }, index) => [
        rows[index],
        ...customRules(record.rules),
        ...earlyEnd(record),
      ]);
      print([head, ...entries, '', ...flow([t.gamesAreIn, printable(gamesFolder())], COLUMNS)]);
    });
}

function rowOf(game: SavedGame): string[] {
  const { path, record } = game;
  const seat = keeperOf(record);
  const rival = record.players[otherSeat(seat ?? 0)];
  return [
    playedAt(game),
    presetOf(record.rules) ?? 'custom',
    rival.kind === 'machine' ? rival.level : rival.kind,
    String(shotsFired(record)),
    outcomeFor(seat, record),
    basename(path),
  ].map(printable);
}

/** Who gave up, under the row of a game that was not fought to its end. */
function earlyEnd(record: GameRecord): string[] {
  if (record.winner === null || record.ending === 'sunk') return [];
  const you = keeperOf(record);
  const sides = wordSides(t, you, wordParticipant(t, record.players[otherSeat(you ?? 0)]));
  const names = sides.map((side, seat) => (seat === you ? side : (record.players[seat].name ?? side)));
  const sentence = printable(wordEnding(t, { ...record, you }, names));
  return wrap(sentence, COLUMNS - INDENT.length).map((line) => INDENT + line);
}

/** A preset's name says it all. Other rules are spelt out under their row. */
function customRules(rules: Rules): string[] {
  if (presetOf(rules)) return [];
  const fleet = t.listedSizes(rules.fleet.map(({ size }) => size).join(','));
  const switches = wordRules(t, rules).slice(2);
  const pieces = listed([`${rules.width}×${rules.height}`, fleet, ...switches]);
  return flow(pieces, COLUMNS - INDENT.length).map((line) => INDENT + line.toLowerCase());
}
