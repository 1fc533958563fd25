import { type PresetName, type Rules } from '../../game/rules.js';
import type { SeatNumber } from '../../game/shot.js';
import type { Pair } from '../../game/view.js';
import type { Decided } from '../../protocol/tournaments.js';
import { LIMITS } from '../limits.js';
import type { Dated, Opening, TableEvent } from './events.js';
import { Table } from './table.js';

/** An unfinished game, as the lobby and its players' own lists find it. */
export interface Listing {
  readonly players: Pair<string | null>;
  readonly rules: Rules;
  readonly clock: number | null;
  /** Whether the host is a program. */
  readonly bot: boolean;
  readonly opened: number;
  /** Which of the lobby's lists shows it. */
  readonly list: 'challenges' | 'games' | null;
  /** A challenge shows while the node that has its host's socket lives, or else until its time. */
  readonly node: string | null;
  readonly until: number;
}

/** The end of a game that was listed or had a named player. */
export interface Ending {
  readonly players: Pair<string | null>;
  /** `null` for a draw, and when both have lost. */
  readonly winner: SeatNumber | null;
  readonly drawn?: true;
  readonly decided?: Decided;
  /** The id of the tournament that paired it. */
  readonly tournament?: string;
  /** The preset under which it counts, if it does. */
  readonly ratedAs: PresetName | undefined;
}

/** A game that is opened along with an event of another, such as a rematch. */
export interface NewGame {
  readonly id: string;
  readonly opening: TableEvent;
  readonly due: number;
  readonly consequences: Consequences | undefined;
}

/** What must be stored together with an event, or not at all. */
export interface Consequences {
  /** `null` takes it away. */
  readonly listing: Listing | null;
  readonly ending?: Ending;
  /** When to look in on the game, so that its clock ends it even if both players have gone. */
  readonly due?: number;
  readonly rematch?: NewGame;
}

/** Of the event that the table has just taken on this node. A move has none unless it ends the game. */
export function consequencesOf(table: Table, event: TableEvent, node: string): Consequences | undefined {
  const { listed, strangers, at: opened } = table.opening;
  if (event.type === 'act' && event.next)
    return { listing: null, rematch: newGameOf(event.next, table.rematchOpening(event.at), node) };
  if (!listed && !table.hasNames) return undefined;
  if (table.justEnded) return { listing: null, ending: endingOf(table), due: table.expiry(event.at) };
  switch (event.type) {
    case 'withdraw':
      return { listing: null };
    case 'open':
    case 'join':
      return { listing: listingOf(table, opened), due: strangers ? (table.deadline ?? undefined) : undefined };
    case 'arrive':
    case 'leave': {
      if (!listed || table.phase !== 'waiting') return undefined;
      // A departure from a dead node is noticed at any time after it, so it earns the challenge no further minute.
      const justLeft = event.type === 'leave' && event.node === node;
      return { listing: listingOf(table, justLeft ? event.at : opened) };
    }
    default:
      return undefined;
  }
}

function listingOf({ opening, players, phase, bots: [bot], presence: [host] }: Table, keptFrom: number): Listing {
  const { rules, clock, listed, at } = opening;
  const list = phase === 'waiting' ? 'challenges' : 'games';
  const [node = null] = host.nodes;
  const until = keptFrom + LIMITS.challengeKept;
  return { players, rules, clock, bot, opened: at, list: listed ? list : null, node, until };
}

export function newGameOf(id: string, opening: Dated<Opening>, node: string): NewGame {
  const next = new Table(opening);
  const consequences = opening.ruling ? undefined : consequencesOf(next, opening, node);
  return { id, opening, due: next.expiry(opening.at), consequences };
}

function endingOf(table: Table): Ending {
  const { winner, ending, unrated, decided, tournament } = table.view(null, 0);
  const result = { winner, drawn: ending === 'draw' || undefined, decided };
  return { players: table.players, ...result, tournament: tournament?.id, ratedAs: unrated ? undefined : table.preset };
}
