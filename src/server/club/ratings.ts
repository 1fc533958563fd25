import glicko2 from 'glicko2-lite';
import type { Transaction } from 'kysely';
import type { PresetName } from '../../game/rules.js';
import { otherSeat, type SeatNumber, SEATS } from '../../game/shot.js';
import { DAY, LIMITS } from '../limits.js';
import type { EndedGame, EndingCommit } from '../store/consequence-writer.js';
import { FIRST_RATING, HALF_POINTS, lapseTime, type RatingRow } from '../store/ratings.js';
import type { Tables } from '../store/schema.js';

/** The values that Glickman's description of Glicko-2 gives an unrated player. */
const UNRATED = { rating: FIRST_RATING, deviation: 350, volatility: 0.06 };
/** Glickman's way to choose it: a regular's deviation of 50 becomes a newcomer's after a stated absence, here 5 years. */
const VARIANCE_A_DAY = (UNRATED.deviation ** 2 - 50 ** 2) / (5 * 365);

export function newcomer(player: string, rules: PresetName): RatingRow {
  const record = { games: 0, wins: 0, played: 0, opponents: '' };
  return { player, rules, ...UNRATED, ...record, games_owed: LIMITS.provisionalGames, established: 0 };
}

/** A rating grows unsure while it is not used. */
export function deviationAt({ deviation, played }: RatingRow, now: number): number {
  const days = Math.max(0, now - played) / DAY;
  return Math.min(UNRATED.deviation, Math.sqrt(deviation ** 2 + VARIANCE_A_DAY * days));
}

/** Each game is a rating period of its own, so that its change can be shown as it ends. */
export function ratingAfter(own: RatingRow, opponent: RatingRow, halfPoints: number, at: number): RatingRow {
  const { rating, rd, vol } = glicko2(own.rating, deviationAt(own, at), own.volatility, [
    [opponent.rating, deviationAt(opponent, at), halfPoints / HALF_POINTS.win],
  ]);
  const owedForAbsence = own.played < lapseTime(at) ? LIMITS.gamesAfterAbsence : 0;
  const owed = Math.max(0, own.games_owed - 1, owedForAbsence - 1);
  const met = new Set([...own.opponents.split(' ').filter(Boolean), opponent.player]);
  return {
    ...own,
    rating,
    deviation: rd,
    volatility: vol,
    games: own.games + 1,
    wins: own.wins + Number(halfPoints === HALF_POINTS.win),
    played: at,
    opponents: [...met].slice(0, LIMITS.provisionalOpponents).join(' '),
    games_owed: owed,
    established: Number(owed === 0 && met.size >= LIMITS.provisionalOpponents),
  };
}

/** Subscribes to the end of games. It rates those that count, in four statements however many they are. */
export async function rateGames(endings: readonly EndedGame[], commit: EndingCommit): Promise<void> {
  const ids = endings.flatMap(({ ratedAs, players }) => (ratedAs ? players : [])).filter((id) => id !== null);
  if (ids.length === 0) return;
  const existing = await commit.lock('players', ids);
  const stored = await commit.transaction.selectFrom('ratings').selectAll().where('player', 'in', ids).execute();
  const earlier = new Map(stored.map((row) => [keyOf(row), row]));
  const changed = new Map<string, RatingRow>();
  const results: Tables['results'][] = [];

  function current(player: string, rules: PresetName): RatingRow {
    const key = keyOf({ player, rules });
    return changed.get(key) ?? earlier.get(key) ?? newcomer(player, rules);
  }

  for (const { game, ratedAs: rules, players, winner } of endings) {
    // A player may have been removed during the game.
    const present = players.filter((id): id is string => id !== null && existing.has(id));
    if (!rules || present.length < 2) continue;
    const rows = present.map((player) => current(player, rules));
    // Later than their last games, so that results are listed in the order in which they were rated.
    const at = Math.max(Date.now(), ...rows.map(({ played }) => played + 1));
    const [host, guest] = SEATS.map((seat) => {
      const [own, opponent] = [rows[seat], rows[otherSeat(seat)]];
      const halfPoints = halfPointsOf(seat, winner);
      const next = ratingAfter(own, opponent, halfPoints, at);
      const [before, after] = [Math.round(own.rating), Math.round(next.rating)];
      const outcome = { half_points: halfPoints, rating_before: before, rating_after: after };
      changed.set(keyOf(next), next);
      results.push({ player: own.player, at, game, rules, opponent: opponent.player, ...outcome });
      return { before, after };
    });
    commit.showRatings(game, [host, guest]);
    commit.keep(game);
  }
  if (results.length === 0) return;
  await storeRatings(commit.transaction, [...changed.values()]);
  await commit.transaction.insertInto('results').values(results).execute();
}

function keyOf({ player, rules }: Pick<RatingRow, 'player' | 'rules'>): string {
  return `${player} ${rules}`;
}

function halfPointsOf(seat: SeatNumber, winner: SeatNumber | null): number {
  if (winner === null) return HALF_POINTS.draw;
  return seat === winner ? HALF_POINTS.win : HALF_POINTS.loss;
}

async function storeRatings(transaction: Transaction<Tables>, rows: readonly RatingRow[]): Promise<void> {
  const columns = Object.keys(rows[0]) as (keyof RatingRow)[];
  await transaction
    .insertInto('ratings')
    .values(rows)
    .onConflict((clash) =>
      clash
        .columns(['player', 'rules'])
        .doUpdateSet((eb) => Object.fromEntries(columns.map((column) => [column, eb.ref(`excluded.${column}`)]))),
    )
    .execute();
}
