import { makeCsv, UTF8_MARK } from '../../protocol/csv.js';
import { opponentIn } from '../../protocol/tournament-games.js';
import type { Act, Round, Tournament, TournamentGame } from '../../protocol/tournaments.js';

type NameOf = (player: string) => string;

const DECIDED = { time: 'on time', withdrawal: 'by withdrawal', organiser: 'settled by the organiser' };
const DONE = { start: 'started', pause: 'paused', resume: 'resumed', end: 'ended early' };

/**
 * One table, so that any program reads it: a row for each player, best first, with a column for each round. Under it,
 * a row for each of the organiser's acts fills only the last three columns.
 */
export function resultsAsCsv({ standings, tieBreaks, rounds, acts }: Tournament): string {
  const names = new Map(standings.map(({ id, name }) => [id, name]));
  const nameOf: NameOf = (player) => names.get(player)!;
  const results = rounds.map((round) => resultsIn(round, nameOf));
  const headings = ['rank', 'name', 'points', ...tieBreaks, 'out', ...rounds.map((_, index) => `round ${index + 1}`)];
  const rows = [
    [...headings, 'organiser', 'in round', 'at'],
    ...standings.map(({ id, rank, name, points, tieBreaks, out }) => [
      ...[rank, name, points, ...tieBreaks, out],
      ...results.map((round) => round.get(id)),
      ...[null, null, null],
    ]),
    ...acts.map((act) => [
      ...headings.map(() => null),
      describe(act, rounds, nameOf),
      act.round,
      new Date(act.at).toISOString(),
    ]),
  ];
  return UTF8_MARK + makeCsv(rows);
}

function resultsIn({ games, byes }: Round, nameOf: NameOf): Map<string, string> {
  const results = new Map(byes.map((player) => [player, 'bye']));
  for (const game of games) {
    for (const player of game.players) {
      const result = `${verbFor(game, player)} ${nameOf(opponentIn(game, player))}`;
      const earlier = results.has(player) ? `${results.get(player)}, then ` : '';
      results.set(player, earlier + result + (game.decided ? ` (${DECIDED[game.decided]})` : ''));
    }
  }
  return results;
}

function verbFor({ over, drawn, winner }: TournamentGame, player: string): string {
  if (!over) return 'playing';
  if (drawn) return 'drew with';
  if (winner === null) return 'lost, as did';
  return winner === player ? 'beat' : 'lost to';
}

function describe(act: Act, rounds: readonly Round[], nameOf: NameOf): string {
  if (act.type === 'remove') return `removed ${act.name}`;
  if (act.type !== 'settle') return DONE[act.type];
  const players = rounds[act.round - 1]?.games.find(({ id }) => id === act.game)?.players ?? [];
  const noWinner = act.drawn ? 'a draw' : 'a loss for both';
  return `settled ${players.map(nameOf).join(' v ')} as ${act.winner ? `a win for ${nameOf(act.winner)}` : noWinner}`;
}
