import { pointsOf } from '../game/score.js';
import { resultOf } from './club.js';
import type { Tournament, TournamentGame } from './tournaments.js';

// What the server and both screens read from a tournament's games.

type Rounds = Pick<Tournament, 'rounds'>;
type GameResult = Pick<TournamentGame, 'winner' | 'drawn'>;

export function gamesInPlay({ rounds }: Rounds): TournamentGame[] {
  return rounds.at(-1)?.games.filter(({ over }) => !over) ?? [];
}

/** With the number of its round, from 1. */
export function findGame({ rounds }: Rounds, id: string): (TournamentGame & { readonly round: number }) | undefined {
  for (const [index, { games }] of rounds.entries()) {
    const game = games.find((game) => game.id === id);
    if (game) return { ...game, round: index + 1 };
  }
  return undefined;
}

export function opponentIn({ players }: TournamentGame, player: string): string {
  return players[0] === player ? players[1] : players[0];
}

/** Of a game that is over. Both players can lose. */
export function resultFor({ winner, drawn }: GameResult, player: string): 'won' | 'drawn' | 'lost' {
  return resultOf({ won: winner === player, drawn });
}

export function pointsFrom({ winner, drawn }: GameResult, player: string): number {
  return pointsOf({ won: winner === player, drawn });
}

/** The points as a table of results shows them. */
export function markFor(game: GameResult, player: string): string {
  return String(pointsFrom(game, player)).replace('0.5', '½');
}
