import type { Pair } from '../../game/view.js';
import type { Round, TournamentGame } from '../../protocol/tournaments.js';
import { scorecardsOf, seat, type Scorecard, type Pairings, type Progress } from './field.js';

/** The next round of a bracket that the seeding fixes. Whoever has nobody to play has a bye. */
export function knockoutRound(progress: Progress): Pairings | null {
  const { rounds } = progress;
  const cards = scorecardsOf(progress);
  const beaten = beatenIn(progress);
  const lines = seedsByLine(cards.length).map((seed) => cards.at(seed));
  const through = lines.map((card) => (card && !beaten.has(card.entrant.id) ? card : undefined));
  if (through.filter(isIn).length < 2) return null;

  // At most one player is left from each stretch of this many lines.
  const stretch = 2 ** rounds.length;
  const survivor = (place: number): Scorecard | undefined =>
    through.slice(place * stretch, (place + 1) * stretch).find(Boolean);
  const matches = Array.from({ length: lines.length / stretch / 2 }, (_, match) => [
    survivor(2 * match),
    survivor(2 * match + 1),
  ]);
  const present = matches.map((match) => match.filter(isIn));
  return {
    pairs: present.filter(({ length }) => length === 2).map(([one, other], table) => seat(one, other, table)),
    byes: present.filter(({ length }) => length === 1).map(([{ entrant }]) => entrant.id),
    bracket: matches.map(([upper, lower]) => [upper?.entrant.id ?? null, lower?.entrant.id ?? null]),
  };
}

/** The latest round's drawn games that both players have stayed to play again, with the seats changed. */
export function replaysDue({ entrants, rounds }: Progress): Pair<string>[] {
  const left = new Set(entrants.filter(({ out }) => out).map(({ id }) => id));
  return decidingGames(rounds.at(-1)?.games ?? [])
    .filter(({ drawn, players }) => drawn && !players.some((id) => left.has(id)))
    .map(({ players: [first, second] }) => [second, first]);
}

/** For each player whose run has ended, the round that it ended in, counted from 0. */
export function beatenIn({ entrants, rounds }: Progress): Map<string, number> {
  const beaten = new Map<string, number>();
  rounds.forEach((round, number) => {
    const next = rounds.at(number + 1);
    const goingOn = next ? seatedIn(next) : new Set(entrants.filter(({ out }) => !out).map(({ id }) => id));
    const lost = decidingGames(round.games).flatMap(({ players, over, drawn, winner }) =>
      // After a draw, only a player who leaves has lost.
      players.filter((id) => (drawn ? !goingOn.has(id) : over && id !== winner)),
    );
    const seated = seatedIn(round);
    const absent = entrants.map(({ id }) => id).filter((id) => !seated.has(id) && !beaten.has(id));
    for (const id of [...lost, ...absent]) beaten.set(id, number);
  });
  return beaten;
}

/** Seeds from the top of the bracket to its foot, placed so that the best meet last. Those past `size` are nobody. */
function seedsByLine(size: number): number[] {
  let seeds = [0];
  while (seeds.length < size) seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return seeds;
}

/** The latest game of each match. */
function decidingGames(games: readonly TournamentGame[]): TournamentGame[] {
  return [...new Map(games.map((game) => [game.players.toSorted()[0], game])).values()];
}

function seatedIn({ games, byes }: Round): Set<string> {
  return new Set([...games.flatMap(({ players }) => players), ...byes]);
}

function isIn(card: Scorecard | undefined): card is Scorecard {
  return card !== undefined && !card.entrant.out;
}
