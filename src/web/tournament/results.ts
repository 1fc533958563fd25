import type { Pair } from '../../game/view.js';
import { markFor } from '../../protocol/tournament-games.js';
import type { Round, Standing, Tournament, TournamentGame } from '../../protocol/tournaments.js';

// A tournament's rounds, rearranged for its tables.

export function entrantsOf({ standings }: Pick<Tournament, 'standings'>): ReadonlyMap<string, Standing> {
  return new Map(standings.map((standing) => [standing.id, standing]));
}

/** What a game gave one of its players. Nothing while it is played. */
export function scoreIn(game: TournamentGame, player: string): string | undefined {
  return game.over ? markFor(game, player) : undefined;
}

/** Each player's game of a round. */
export function gamesByPlayer({ games }: Round): ReadonlyMap<string, TournamentGame> {
  return new Map(games.flatMap((game) => game.players.map((player) => [player, game] as const)));
}

export interface Match {
  /** `null` is nobody, and `undefined` not yet known. */
  readonly players: Pair<string | null | undefined>;
  /** The last, if a draw had to be played again. */
  readonly game?: TournamentGame;
  /** Who goes on, in the same terms. */
  readonly through: string | null | undefined;
}

/** Every round of a knockout up to the final, with the winners so far carried into those that are still to come. */
export function bracketOf({ rounds }: Pick<Tournament, 'rounds'>): Match[][] {
  const columns = rounds.map((round) => {
    const games = gamesByPlayer(round);
    return (round.bracket ?? []).map((players): Match => {
      const player = players[0] ?? players[1];
      const game = player === null ? undefined : games.get(player);
      if (game) return { players, game, through: game.over && !game.drawn ? game.winner : undefined };
      return { players, through: players.find((id) => id !== null && round.byes.includes(id)) ?? null };
    });
  });
  for (let last = columns.at(-1) ?? []; last.length > 1; last = columns.at(-1)!) {
    const pair = (index: number): Match['players'] => [last[2 * index].through, last[2 * index + 1].through];
    columns.push(Array.from({ length: last.length / 2 }, (_, index) => ({ players: pair(index), through: undefined })));
  }
  return columns;
}
