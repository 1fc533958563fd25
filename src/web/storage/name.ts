import * as z from 'zod/mini';
import { FOLDER } from './folder.js';
import { StoredValue } from './stored-value.js';
import { tables } from './tables.js';
import { tickets } from './tickets.js';

export interface OwnName {
  readonly id: string;
  readonly name: string;
  readonly secret: string;
}

// It is never exported.
const stored = new StoredValue(
  `name:${FOLDER}`,
  z.object({ id: z.string(), name: z.string(), secret: z.optional(z.string()) }),
);

/** The player's name on this server, if they have one. */
export function ownName(): OwnName | undefined {
  const kept = stored.read();
  return kept?.secret ? { ...kept, secret: kept.secret } : undefined;
}

/** A name whose secret the server has refused, until the player has read the news. */
export function lapsedName(): string | undefined {
  const kept = stored.read();
  return kept?.secret ? undefined : kept?.name;
}

export function keepName({ id, name, secret }: OwnName): void {
  if (id !== stored.read()?.id) leaveNamedSeats();
  stored.write({ id, name, secret });
}

export function forgetName(): void {
  leaveNamedSeats();
  stored.remove();
}

/** Drops a secret that the server has refused, unless another has taken its place meanwhile. */
export function lapseName(refused: string | undefined): void {
  const own = ownName();
  if (!own || own.secret !== refused) return;
  leaveNamedSeats();
  stored.write({ id: own.id, name: own.name });
}

/** Seats that were taken on this device have tokens of their own, and stay. */
function leaveNamedSeats(): void {
  for (const [id] of tickets.entries().filter(([, { named }]) => named)) {
    tickets.remove(id);
    tables.remove(id);
  }
}
