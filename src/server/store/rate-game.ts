import type { Transaction } from 'kysely';
import { otherSeat, type SeatNumber } from '../../game/shot.js';
import type { Pair } from '../../game/view.js';
import type { RatingChange } from '../../protocol/club.js';
import type { RatedResult } from '../consequences.js';
import { strengthAfter, UNRATED } from '../rating.js';
import type { Tables } from './schema.js';

/** Rates a game, within the transaction that ends it. Nothing is rated if a player has been removed. */
export async function rateGame(
  database: Transaction<Tables>,
  game: string,
  { preset, players, winner }: RatedResult,
): Promise<Pair<RatingChange> | undefined> {
  if (!(await lock(database, players))) return undefined;
  const rows = await database
    .selectFrom('ratings')
    .selectAll()
    .where('rules', '=', preset)
    .where('player', 'in', players)
    .execute();
  const earlier = players.map((id) => rows.find(({ player }) => player === id) ?? { ...UNRATED, games: 0, wins: 0 });
  const at = Date.now();

  async function rate(seat: SeatNumber): Promise<RatingChange> {
    const [player, opponent] = [players[seat], players[otherSeat(seat)]];
    const own = earlier[seat];
    const won = seat === winner ? 1 : 0;
    const strength = strengthAfter(own, earlier[otherSeat(seat)], seat === winner);
    const record = { ...strength, games: own.games + 1, wins: own.wins + won };
    const [before, after] = [Math.round(own.rating), Math.round(strength.rating)];
    await database
      .insertInto('ratings')
      .values({ player, rules: preset, ...record })
      .onConflict((clash) => clash.columns(['player', 'rules']).doUpdateSet(record))
      .execute();
    await database
      .insertInto('results')
      .values({ player, at, game, rules: preset, opponent, won, rating_before: before, rating_after: after })
      .execute();
    return { before, after };
  }
  return [await rate(0), await rate(1)];
}

/**
 * Makes any other game of these players wait, and says whether both still exist. An update that changes nothing is
 * the row lock that both databases know. Every node takes them in one order, so that none deadlocks.
 */
async function lock(database: Transaction<Tables>, players: Pair<string>): Promise<boolean> {
  for (const id of players.toSorted()) {
    const locked = await database
      .updateTable('players')
      .set((eb) => ({ bot: eb.ref('bot') }))
      .where('id', '=', id)
      .returning('id')
      .execute();
    if (locked.length === 0) return false;
  }
  return true;
}
