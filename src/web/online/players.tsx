import type { VNode } from 'preact';
import type { Pair } from '../../game/view.js';
import type { Member, RatingChange } from '../../protocol/club.js';
import { t } from '../language.js';
import { isolate } from './isolate.js';

interface Props {
  readonly players: Pair<Member | null> | undefined;
  /** The second seat is still free. */
  readonly waiting?: boolean;
  readonly ratings?: Pair<RatingChange>;
}

export function wordMember({ name, bot }: Member): string {
  return bot ? `${isolate(name)} (${t().club.bot})` : isolate(name);
}

export function wordRatingChange({ before, after }: RatingChange): string {
  const gain = t().format.number(after - before, 0, { signDisplay: 'exceptZero' });
  return `${t().name.ratingChange(before, after)} (${gain})`;
}

/** Who sits at a table, if either has a name, and what the game did to their ratings. */
export function Players({ players, waiting, ratings }: Props): VNode | null {
  if (!players?.some(Boolean)) return null;
  return (
    <ul class="players">
      {players.slice(0, waiting ? 1 : 2).map((player, seat) => (
        <li>
          <b>{player ? wordMember(player) : t().club.noName}</b>
          {ratings && <p class="small">{wordRatingChange(ratings[seat])}</p>}
        </li>
      ))}
    </ul>
  );
}
