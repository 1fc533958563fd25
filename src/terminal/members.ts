import { otherSeat } from '../game/shot.js';
import type { Seat } from '../play/seat.js';
import { sidesOf } from '../play/status.js';
import type { Member } from '../protocol/club.js';
import type { TableView } from '../protocol/wire.js';
import { markBot, wordTerms } from '../words/online.js';
import { t } from '../words/terminal.js';
import type { Names } from '../words/game.js';
import { shorten } from './render/layout.js';
import { printable } from './text.js';

/** In columns. With the bot's mark, a grid's heading then fits half of an 80-column screen. */
const WIDEST_NAME = 24;
/** The blocks that Unicode keeps for scripts written from the right. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LEFT_TO_RIGHT_MARK = '\u200e';

/** A player's name as it is safe to print among other text, with a bot's mark. */
export function labelOf(member: Pick<Member, 'name' | 'bot'> | null, widest: number = Infinity): string {
  if (!member) return t.club.noName;
  const name = shorten(printable(member.name), widest);
  // Without the marks, the numbers next to such a name would be drawn on its other side.
  const fenced = RIGHT_TO_LEFT.test(name) ? LEFT_TO_RIGHT_MARK + name + LEFT_TO_RIGHT_MARK : name;
  return markBot(t, fenced, member.bot);
}

export function shortLabelOf(member: Pick<Member, 'name' | 'bot'> | null): string {
  return labelOf(member, WIDEST_NAME);
}

export function rivalAt({ table, view }: Seat): string | undefined {
  const member = table?.players[otherSeat(view.you ?? 0)];
  return member ? shortLabelOf(member) : undefined;
}

/** Who plays whom, once both seats are taken, if either has a name. */
export function pairingAt({ table, view }: Seat): string | undefined {
  if (!table || table.waiting || !table.players.some(Boolean)) return undefined;
  const [near, far] = sidesOf(view).map((seat) => {
    const member = table.players[seat];
    if (member) return shortLabelOf(member);
    if (view.you === null) return t.player(seat + 1);
    return seat === view.you ? t.you : t.unnamed;
  });
  return t.pairing(near, far);
}

/** What someone who is offered the second seat should know. */
export function termsOf(view: TableView): string {
  const [host] = view.players;
  return printable(wordTerms(t, view, 1, host ? labelOf({ name: host.name }, WIDEST_NAME) : undefined));
}

/** Whom the player faces and whether it counts, until the change of ratings says so. */
export function termsAt({ table, view }: Seat): string | undefined {
  if (!table || table.waiting || table.ratings || view.you === null) return undefined;
  return printable(wordTerms(t, table, view.you));
}

/** What a rated game did to both ratings. */
export function ratingNews({ table, view }: Seat, names: Names): string | undefined {
  const ratings = table?.ratings;
  if (!ratings) return undefined;
  const changes = sidesOf(view).map((seat) => {
    const { before, after } = ratings[seat];
    return `${names[seat]}: ${t.name.ratingChange(Math.round(before), Math.round(after))}.`;
  });
  return changes.join(' ');
}
