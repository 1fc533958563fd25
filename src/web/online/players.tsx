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

export function wordGain({ before, after }: RatingChange): string {
  return t().format.number(Math.round(after) - Math.round(before), 0, { signDisplay: 'exceptZero' });
}

export function wordRatingChange(change: RatingChange): string {
  return `${t().name.ratingChange(change.before, change.after)} (${wordGain(change)})`;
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
