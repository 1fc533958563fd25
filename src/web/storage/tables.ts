import * as z from 'zod/mini';
import { FORMAT, type GameRecord, type Participant, VERSION } from '../../game/record.js';
import { fleetSchema, nameSchema, rulesSchema } from '../../game/schemas.js';
import { otherSeat } from '../../game/shot.js';
import { isYourMove, type View } from '../../game/view.js';
import type { Member } from '../../protocol/club.js';
import type { TableView } from '../../protocol/wire.js';
import { ServerCollection } from './folder.js';
import { loadGame, saveGame, volleys } from './games.js';
import { tickets } from './tickets.js';

const tableSchema = z.object({
  played: z.number(),
  /** `paused` is a search or challenge that its player has left, `rematch` a finished game that may yet have one. */
  state: z.enum(['unknown', 'friend', 'stranger', 'paused', 'yours', 'theirs', 'watching', 'rematch', 'closed']),
  rules: z.optional(rulesSchema),
  /** The opponent's name, if they have one. */
  rival: z.optional(z.string()),
  /** The player gave up waiting. The link still works, so the game is listed again if someone comes. */
  givenUp: z.optional(z.boolean()),
  muted: z.optional(z.boolean()),
  /** Placed, and held back until there is someone to play. */
  fleet: z.optional(fleetSchema),
  folder: z.optional(z.string()),
});
export type KnownTable = z.infer<typeof tableSchema>;

/** What was last heard of each online game. */
export const tables = new ServerCollection('table', tableSchema);

const UNKNOWN: KnownTable = { played: 0, state: 'unknown' };

/** The online games that may still go on. A seat of which nothing else is known is one, until the server says otherwise. */
export function openTables(): [id: string, table: KnownTable][] {
  const unheard = tickets.entries().filter(([id]) => holdsSeat(id) && !tables.get(id) && !loadGame(id));
  const known = tables.entries().filter(([, { state }]) => state !== 'closed');
  return [...known, ...unheard.map(([id]): [string, KnownTable] => [id, UNKNOWN])];
}

export function hasGivenUp({ state, givenUp = false }: KnownTable): boolean {
  return givenUp && ['friend', 'stranger', 'paused'].includes(state);
}

export function changeTable(id: string, change: Partial<KnownTable>): void {
  const before = tables.get(id) ?? UNKNOWN;
  const unchanged = Object.entries(change).every(
    ([field, value]) => JSON.stringify(value) === JSON.stringify(before[field as keyof KnownTable]),
  );
  if (!unchanged) tables.set(id, { ...before, ...change, played: Date.now() });
}

/** Stores what a view tells: whose move it is, a finished game, and a player's way on to a rematch. */
export function noteView(id: string, view: TableView): void {
  const state = stateOf(view);
  const before = tables.get(id)?.state;
  // A game that was deleted must not come back by being looked at from a tab that is still open.
  if (view.fleets && before !== 'closed' && before !== 'rematch') keepFinished(id, view);
  const ticket = view.you !== null && holdsSeat(id) && tickets.get(id);
  // Storing it again marks a ticket of the first release as this server's.
  if (ticket && !ticket.folder) tickets.set(id, ticket);
  if (ticket && view.next && !tables.get(view.next)) {
    tickets.set(view.next, { ...ticket, movedTo: undefined });
    changeTable(view.next, { state: 'yours', rules: view.rules });
  }
  // A player who only looks on, from a link, still has their seat.
  if (view.you === null && holdsSeat(id)) return;
  const rival = view.you === null ? undefined : view.players?.[otherSeat(view.you)]?.name;
  changeTable(id, { state, rules: view.rules, rival });
}

/** Keeps a finished game among this browser's own, under its id on the server. */
export function keepFinished(
  id: string,
  view: Omit<View, 'phase'> & Pick<TableView, 'players'>,
  played?: number,
): void {
  const { rules, first, fleets, shots, winner, ending, you } = view;
  if (!fleets || loadGame(id)) return;
  const players = [participantOf(view.players?.[0]), participantOf(view.players?.[1])] as const;
  const record: GameRecord = { format: FORMAT, version: VERSION, rules, first, fleets, players, shots, winner, ending };
  saveGame({ id, record, you, earlierWins: [0, 0], watched: you === null, played });
  volleys.remove(id);
}

/** A club allows some names that a record does not. */
function participantOf(member: Member | null): Participant {
  return { kind: member?.bot ? 'bot' : 'person', name: nameSchema.safeParse(member?.name).data };
}

function holdsSeat(id: string): boolean {
  const ticket = tickets.get(id);
  return !!(ticket?.token ?? ticket?.named);
}

function stateOf(view: TableView): KnownTable['state'] {
  const { phase, you } = view;
  if (view.withdrawn) return 'closed';
  if (phase === 'over') return you !== null && view.rematch[you] && !view.next ? 'rematch' : 'closed';
  if (you === null) return 'watching';
  if (phase === 'waiting' && !view.strangers) return 'friend';
  if (phase === 'waiting') return (view.away[you] ?? Infinity) <= view.now ? 'paused' : 'stranger';
  return isYourMove({ ...view, phase }) ? 'yours' : 'theirs';
}
