import { parseRecord } from '../../game/parse.js';
import { FORMAT, type GameRecord, type Participant, type RecordRefusal, versionFor } from '../../game/record.js';
import { accept, refuse, type Result } from '../../game/result.js';
import { nameSchema } from '../../game/schemas.js';
import type { SeatNumber } from '../../game/shot.js';
import type { View } from '../../game/view.js';
import type { TableView } from '../../protocol/wire.js';
import type { ReplayedGame } from '../replay.js';
import { type ServerApi, ServerError, WITHDRAWN } from './server-api.js';

export type SeenGame = Omit<View, 'phase'> & Pick<TableView, 'players' | 'bots' | 'decided'>;

/** The record of an online game, if it is over. */
export function recordOf(view: SeenGame): GameRecord | undefined {
  const { rules, first, fleets, shots, reports, winner, ending } = view;
  if (!fleets) return undefined;
  const players = [participantOf(view, 0), participantOf(view, 1)] as const;
  const head = { format: FORMAT, version: versionFor(rules) } as const;
  return { ...head, rules, first, fleets, players, shots, ...(reports && { reports }), winner, ending };
}

/** A record can't hold a draw or a double loss that no shot explains. */
export function fitsRecord({ decided, winner }: SeenGame): boolean {
  return !decided || winner !== null;
}

/** Asks as a spectator, and stores nothing. A link may name any server, so the answer is checked as a file is. */
export async function fetchRecord(
  api: Pick<ServerApi, 'look'>,
  id: string,
): Promise<Result<ReplayedGame, RecordRefusal | { readonly code: 'not-over' }>> {
  const view = await api.look(id);
  if (view.withdrawn) throw new ServerError(WITHDRAWN);
  const seen = recordOf(view);
  if (!seen) return refuse({ code: 'not-over' });
  const record = parseRecord(JSON.stringify(fitsRecord(view) ? seen : { ...seen, ending: null }));
  if (!record.ok) return record;
  const named = (seat: SeatNumber): Participant => ({ ...participantOf(view, seat), name: view.players[seat]?.name });
  const { ending, forfeit, decided } = view;
  return accept({ ...record.value, players: [named(0), named(1)], ending, forfeit: forfeit ?? undefined, decided });
}

/** A club allows some names that a record does not. */
function participantOf({ players, bots }: SeenGame, seat: SeatNumber): Exclude<Participant, { kind: 'machine' }> {
  return { kind: bots[seat] ? 'bot' : 'person', name: nameSchema.safeParse(players[seat]?.name).data };
}
