import { type PresetName, presetOf, type Rules } from '../game/rules.js';
import type { SeatNumber } from '../game/shot.js';
import type { Pair } from '../game/view.js';
import type { TableEvent } from './events.js';
import { LIMITS } from './limits.js';
import type { Table } from './table.js';

/** An unfinished game, as the lobby and its players' own lists find it. */
export interface Listing {
  readonly players: Pair<string | null>;
  readonly rules: Rules;
  readonly clock: number | null;
  readonly opened: number;
  /** Which of the lobby's lists shows it. */
  readonly list: 'challenges' | 'games' | null;
  /** A challenge shows while the node that has its host's socket lives, or else until its time. */
  readonly node: string | null;
  readonly until: number;
}

export interface RatedResult {
  readonly preset: PresetName;
  readonly players: Pair<string>;
  readonly winner: SeatNumber;
}

/** What must be stored together with an event, or not at all. */
export interface Consequences {
  /** `null` takes it away. */
  readonly listing: Listing | null;
  readonly result?: RatedResult;
  /** When to look in on the game, so that its clock ends it even if both players have gone. */
  readonly due?: number;
}

/** Of the event that the table has just taken. A move has none unless it ends the game. */
export function consequencesOf(table: Table, event: TableEvent): Consequences | undefined {
  const { listed, strangers } = table.opening;
  if (!listed && !table.hasNames) return undefined;
  if (table.justEnded) return { listing: null, result: ratedResultOf(table) };
  switch (event.type) {
    case 'withdraw':
      return { listing: null };
    case 'open':
    case 'join':
      return { listing: listingOf(table), due: strangers ? (table.deadline ?? undefined) : undefined };
    case 'arrive':
    case 'leave':
      return listed && table.phase === 'waiting' ? { listing: listingOf(table) } : undefined;
    default:
      return undefined;
  }
}

function listingOf({ opening, players, phase, presence: [host] }: Table): Listing {
  const { rules, clock, listed, at } = opening;
  const list = phase === 'waiting' ? 'challenges' : 'games';
  const [node = null] = host.nodes;
  const until = (host.goneSince ?? at) + LIMITS.challengeKept;
  return { players, rules, clock, opened: at, list: listed ? list : null, node, until };
}

/** Games between strangers are those that were listed or queued, and their rematches. */
function ratedResultOf(table: Table): RatedResult | undefined {
  const { rules, shots, winner, strangers } = table.view(null, 0);
  const preset = presetOf(rules);
  const [host, guest] = table.players;
  const bothFired = new Set(shots.map(({ by }) => by)).size === 2;
  if (!strangers || !preset || !host || !guest || !bothFired || winner === null) return undefined;
  return { preset, players: [host, guest], winner };
}
