import { presetOf, type Rules } from '../../game/rules.js';
import { otherSeat } from '../../game/shot.js';
import {
  type Challenge,
  type ListedGame,
  type PlayerPage,
  type Profile,
  type RatedGame,
  type Rating,
  type Standings,
  type UnfinishedGame,
  resultOf,
} from '../../protocol/club.js';
import { markBot, wordStrength } from '../../words/online.js';
import { t } from '../../words/terminal.js';
import { labelOf, shortLabelOf } from '../members.js';
import { table } from '../render/layout.js';
import { printable, rulesLine } from '../text.js';

// Every field comes from a server, so whole lines are made printable, not only the names in them.

export const INDENT = '  ';
/** In columns. A provisional bot’s row then fits 80. */
const WIDEST_RANKED = 34;

export function standingsTable(players: Standings['players']): string[] {
  const head = [t.club.rank, t.club.player, ...t.ratingColumns.slice(1)];
  const rows = players.map((player) => [String(player.rank), labelOf(player, WIDEST_RANKED), ...ratingCells(player)]);
  return table([[...head, ''], ...rows], [0, 2, 3, 4]).map(printable);
}

export function ratingsTable({ ratings }: Profile): string[] {
  if (ratings.length === 0) return [t.club.unrated];
  const rows = ratings.map((rating) => [rating.rules, ...ratingCells(rating)]);
  return table([[...t.ratingColumns, ''], ...rows], [1, 2, 3]).map(printable);
}

export function recordAgainst({ record }: PlayerPage): string[] {
  return record ? ['', printable(t.club.record(record.wins, record.losses, record.draws))] : [];
}

function ratingCells({ rating, games, wins, provisional }: Rating): string[] {
  return [String(Math.round(rating)), String(games), String(wins), provisional ? t.club.provisional : ''];
}

/** Each game has its link under it. */
export function ratedGames(games: readonly RatedGame[], linkTo: (id: string) => string): string[] {
  const rows = games.map(({ at, rules, won, drawn, before, after, opponent }) => [
    new Date(at).toLocaleDateString('sv'),
    rules,
    t[resultOf({ won, drawn })],
    `${Math.round(before)} → ${Math.round(after)}`,
    t.againstWhom(opponent ? labelOf(opponent) : t.removedPlayer),
  ]);
  const links = games.map(({ id }) => (id ? linkTo(id) : t.club.expired));
  return withNotes(rows, links);
}

export function unfinishedGames(games: readonly UnfinishedGame[], linkTo: (id: string) => string): string[] {
  const rows = games.map((game) => {
    const rival = game.players[otherSeat(game.you)];
    return [stateOf(game), shortRules(game.rules), rival ? t.againstWhom(labelOf(rival)) : ''];
  });
  const links = games.map(({ id }) => linkTo(id));
  return withNotes(rows, links);
}

function stateOf({ phase, turn, you }: UnfinishedGame): string {
  if (phase !== 'playing') return t.states[phase];
  return turn === you ? t.tableStates.yours : t.tableStates.theirs;
}

export function challengeRow({ host, bot, rules, clock }: Challenge, own: boolean): string[] {
  const who = own ? t.club.yours : shortLabelOf(host);
  const unmarkedBot = bot && !host?.bot;
  return [markBot(t, who, unmarkedBot), t.perMove(clock), shortRules(rules), wordStrength(t, host) ?? ''];
}

export function listedGameRow({ players, rules }: ListedGame): string[] {
  return [t.pairing(shortLabelOf(players[0]), shortLabelOf(players[1])), shortRules(rules)];
}

/** A preset goes by its name. Other rules are spelt out. */
function shortRules(rules: Rules): string {
  return presetOf(rules) ?? rulesLine(rules).join(' ');
}

export function alignedRows(rows: readonly string[][]): string[] {
  return rows.length > 0 ? table(rows).map(printable) : [];
}

/** Aligned rows, each with a line of its own under it. */
export function withNotes(rows: readonly string[][], notes: readonly string[]): string[] {
  return alignedRows(rows).flatMap((row, index) => [INDENT + row, INDENT + INDENT + printable(notes[index])]);
}
