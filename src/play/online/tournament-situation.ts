import { gamesInPlay, opponentIn } from '../../protocol/tournament-games.js';
import { MOST_ENTRANTS, type Standing, type Tournament } from '../../protocol/tournaments.js';

/** `watching` is for one who had not joined when it began. `games` are those of this round that still go on. */
export type Situation = { readonly standing?: Standing } & (
  | { readonly code: 'needs-name' | 'may-join' | 'full' | 'watching' }
  | { readonly code: 'waiting-for-start' | 'paused' | 'eliminated' | 'over' }
  | { readonly code: 'game'; readonly game: string; readonly opponent: Standing; readonly round: number }
  | { readonly code: 'waiting' | 'bye'; readonly games: number }
  | { readonly code: 'withdrawn'; readonly removed: boolean }
);

/** What a tournament holds for the player with this id, or for someone without a name. */
export function situationOf(tournament: Tournament, player: string | undefined): Situation {
  const { phase, standings } = tournament;
  const standing = standings.find(({ id }) => id === player);
  if (phase === 'over') return { code: 'over', standing };
  if (standing) return { ...entrantSituation(tournament, standing), standing };
  if (phase === 'playing') return { code: 'watching' };
  if (standings.length >= MOST_ENTRANTS) return { code: 'full' };
  return { code: player === undefined ? 'needs-name' : 'may-join' };
}

function entrantSituation({ phase, paused, rounds, standings }: Tournament, { id, out }: Standing): Situation {
  if (out === 'eliminated') return { code: 'eliminated' };
  if (out) return { code: 'withdrawn', removed: out === 'removed' };
  if (phase === 'open') return { code: 'waiting-for-start' };
  const unfinished = gamesInPlay({ rounds });
  const own = unfinished.find(({ players }) => players.includes(id));
  if (own) {
    const opponent = standings.find((other) => other.id === opponentIn(own, id))!;
    return { code: 'game', game: own.id, opponent, round: rounds.length };
  }
  if (paused) return { code: 'paused' };
  return { code: rounds.at(-1)?.byes.includes(id) ? 'bye' : 'waiting', games: unfinished.length };
}
