import type { VNode } from 'preact';
import type { SharedTable } from '../../play/seat.js';
import type { TableView } from '../../protocol/wire.js';
import { markBot, wordStrength } from '../../words/online.js';
import { t } from '../language.js';
import { isolate, wordRatingChange } from './players.js';

interface Props {
  readonly table: SharedTable | TableView;
  /** The second seat is still free. */
  readonly waiting?: boolean;
}

/** Who sits at a table, if there is anything to tell of them, with their ratings or what the game did to those. */
export function Players({ table, waiting }: Props): VNode | null {
  const { players, bots, strengths, ratings } = table;
  if (!players.some(Boolean) && !bots.includes(true)) return null;
  return (
    <ul class="players">
      {players.slice(0, waiting ? 1 : 2).map((player, seat) => (
        <li>
          <b>{markBot(t(), player ? isolate(player.name) : t().club.noName, bots[seat])}</b>
          <p class="small">{ratings ? wordRatingChange(ratings[seat]) : wordStrength(t(), strengths[seat])}</p>
        </li>
      ))}
    </ul>
  );
}
