import * as z from 'zod/mini';
import { accept, refuse } from '../game/result.js';
import { fleetSchema, rulesSchema } from '../game/schemas.js';
import { checkVersion } from '../game/version.js';
import { asStored, type Format, versioned } from './format.js';
import { timeSchema } from './games.js';

// What is kept of one server. None of it is ever exported.

/** A player's id comes from a server, and a bot's becomes the name of a folder. */
export const heldNameSchema = z.object({
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  /** As the server last gave it. */
  name: z.string(),
  secret: z.string().check(z.regex(/^player\.\w+$/)),
});
export type HeldName = z.infer<typeof heldNameSchema>;

/** A request for a secret whose answer has not been stored: for a name, for a link's, or else for a new one. */
const askedSchema = z.object({
  key: z.string(),
  /** Whose request it is: a bot's id or its name to be, or empty for the user. */
  by: z.string(),
  name: z.optional(z.string()),
  link: z.optional(z.string()),
});
export type Asked = z.infer<typeof askedSchema>;

const namesSchema = z.object({
  server: z.string(),
  own: z.nullable(heldNameSchema),
  bots: z.array(heldNameSchema),
  asked: z.optional(z.array(askedSchema)),
});
export type HeldNames = z.infer<typeof namesSchema>;

/** The names that this user holds, one value for each server. */
export const NAMES: Format<HeldNames> = {
  ...flat('names', namesSchema, { format: 'battleship-names' }),
  irreplaceable: true,
};

const ticketSchema = z.object({
  token: z.optional(z.string()),
  /** Kept before joining, so that a join whose answer was lost can be made again. */
  key: z.optional(z.string()),
  /** The seat was taken on another device, and the player's secret holds it here. */
  named: z.optional(z.literal(true)),
  /** A search that meets no program. */
  peopleOnly: z.optional(z.boolean()),
  /** The search that took this one's place, after the waiting list dropped it. */
  movedTo: z.optional(z.string()),
});
export type Ticket = z.infer<typeof ticketSchema>;

/** The secrets of seats, by game. Each server has its own `place`, so that a token goes back to no other. */
export function ticketsAt(place: string): Format<Ticket> {
  return flat(`online/${place}`, ticketSchema);
}

const knownGameSchema = z.object({
  played: timeSchema,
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
  /** It was posted in the lobby. */
  challenge: z.optional(z.boolean()),
  /** How it ended while the player was away, until they have been told. */
  missed: z.optional(z.enum(['won', 'lost', 'drawn'])),
});
export type KnownGame = z.infer<typeof knownGameSchema>;

/** What was last heard of each online game. */
export function knownGamesAt(place: string): Format<KnownGame> {
  return versioned(`known-games/${place}`, knownGameSchema);
}

const knownTournamentSchema = z.object({
  name: z.string(),
  phase: z.enum(['open', 'playing', 'over']),
  since: timeSchema,
  /** The id under which this device plays in it. */
  player: z.optional(z.string()),
  /** The organiser's. */
  token: z.optional(z.string()),
  /** An act of theirs whose answer has not come, and how many had been done before it. */
  asked: z.optional(z.object({ request: z.string(), key: z.string(), acts: z.int() })),
});
export type KnownTournament = z.infer<typeof knownTournamentSchema>;

/** The tournaments that this device organises or plays in. `server` is the id of that server's names. */
export function tournamentsAt(server: string): Format<KnownTournament> {
  return versioned(`tournaments/${server}`, knownTournamentSchema);
}

/** A key for each searcher. Searches for a stranger that share it are one search. */
export const SEARCH = versioned('search', z.string());

/** For each searcher, the request for a new game whose answer has not come. */
export const UNANSWERED = versioned('unanswered', z.object({ request: z.string(), key: z.string() }));

/** A format whose version stands beside its fields. */
function flat<Value extends object>(kind: string, schema: z.ZodMiniType<Value>, header: object = {}): Format<Value> {
  return {
    kind,
    stored: (value) => ({ ...header, version: 1, ...value }),
    parse(data) {
      const version = (data as { version?: unknown } | null)?.version;
      const known = checkVersion(Number(version), 1);
      if (!known.ok) return asStored(known);
      const parsed = schema.safeParse(data);
      return version === 1 && parsed.success ? accept(parsed.data) : refuse('damaged');
    },
  };
}
