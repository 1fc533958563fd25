import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { FORMAT, type GameRecord, VERSION } from '../../game/record.js';
import type { Placement } from '../../game/ship.js';
import type { View } from '../../game/view.js';
import { ServerApi, type ServerError } from '../../match/server-api.js';
import { t } from '../language.js';
import { freshSeed } from '../seeds.js';
import { loadGame, saveGame } from '../storage/games.js';
import { StoredValue } from '../storage/stored-value.js';

const ticketSchema = z.object({ token: z.optional(z.string()), key: z.optional(z.string()) });
const storedTicket = (id: string): StoredValue<z.infer<typeof ticketSchema>> =>
  new StoredValue(`seat:${id}`, ticketSchema);

export const api = new ServerApi(
  new URL('.', location.href).href,
  { get: (id) => storedTicket(id).read(), set: (id, ticket) => storedTicket(id).write(ticket) },
  freshSeed,
);

/** The fleet that was ready when an online game was asked for, by that game's id. */
export const readyFleets = new Map<string, readonly Placement[]>();

/** Whether a server is behind this page. On a static host there is none, and online play is not offered. */
export const serverFound = signal(false);

/** The address to put in links. */
export const publicAddress: Promise<string> = api.publicUrl().then(
  (address) => {
    serverFound.value = true;
    return address ?? api.server;
  },
  () => api.server,
);

export function wordServerError(error: unknown): string {
  const known: Record<string, string | undefined> = t().serverErrors;
  return known[(error as ServerError).code] ?? t().serverErrors.unreachable;
}

/** Keeps a finished game among this browser's own, under its id on the server. */
export function keepFinished(
  id: string,
  { rules, first, fleets, shots, winner, ending, you }: Omit<View, 'phase'>,
): void {
  if (!fleets || loadGame(id)) return;
  const players = [{ kind: 'person' }, { kind: 'person' }] as const;
  const record: GameRecord = { format: FORMAT, version: VERSION, rules, first, fleets, players, shots, winner, ending };
  saveGame(id, { record, you, earlierWins: [0, 0] });
}
