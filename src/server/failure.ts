import type * as z from 'zod/mini';
import type { RulesRefusal } from '../game/check-rules.js';
import { LONGEST_TITLE, MOST_ENTRANTS } from '../protocol/tournaments.js';
import type { TableRefusal, WireError } from '../protocol/wire.js';

type Reason =
  | TableRefusal
  | RulesRefusal
  | { readonly code: 'malformed'; readonly field?: string }
  | { readonly code: 'bad-name' | 'dead-link' | 'name-taken' | 'wrong-secret' | 'unknown-player' | 'own-game' }
  | { readonly code: 'bad-title' | 'unknown-tournament' | 'begun' | 'not-begun' | 'tournament-over' }
  | { readonly code: 'tournament-full' | 'too-few' | 'not-entered' | 'removed' | 'not-in-game' }
  | { readonly code: 'not-organiser' | 'no-rematch' }
  | { readonly code: 'wrong-token' | 'unknown-game' | 'not-found' | 'too-large' | 'too-many' | 'unavailable' };

const ANSWERS: Record<Reason['code'], readonly [status: number, message: string]> = {
  malformed: [400, 'The request is not valid JSON of the expected form'],
  'bad-rules': [400, 'A rule is unknown, outside its limits or at odds with another'],
  'name-has-two-sizes': [400, 'One name is used for ships of two sizes'],
  'no-room': [400, 'The fleet does not fit on the grid'],
  'too-crowded': [400, 'The grid is too crowded to decide whether the fleet fits'],
  'bad-name': [400, 'A name is 2 to 24 printable characters'],
  'bad-title': [400, `A tournament’s name is 2 to ${LONGEST_TITLE} printable characters`],
  'wrong-secret': [401, 'The player’s secret is missing or was replaced, or the player was removed'],
  'wrong-token': [401, 'The token is missing, or holds no seat in this game'],
  'not-organiser': [401, 'The token is missing, or is not that of this tournament’s organiser'],
  'unknown-game': [404, 'There is no such game; it may have expired'],
  'unknown-tournament': [404, 'There is no such tournament; it may have expired'],
  'dead-link': [404, 'That link was used, or is over ten minutes old; make a new one'],
  'unknown-player': [404, 'There is no such player'],
  'not-found': [404, 'There is nothing at this address'],
  'wrong-shape': [409, 'A ship does not have that shape'],
  'ship-off-grid': [409, 'A ship runs off the grid'],
  overlap: [409, 'Two ships overlap'],
  touching: [409, 'Two ships touch'],
  'wrong-fleet': [409, 'That is not the fleet of these rules'],
  'already-placed': [409, 'The fleet is already placed'],
  'off-grid': [409, 'The cell is off the grid'],
  'already-shot': [409, 'The cell was already shot'],
  'called-twice': [409, 'The volley has a cell twice'],
  'wrong-count': [409, 'This turn takes another number of cells'],
  'not-started': [409, 'Both fleets must be placed first'],
  'not-your-turn': [409, 'It is the other seat’s turn'],
  'game-over': [409, 'The game is over'],
  'not-over': [409, 'The game is not over yet'],
  'no-opponent': [409, 'Nobody has joined yet'],
  'seat-taken': [409, 'Both seats are taken'],
  'own-game': [409, 'That is your own game'],
  'name-taken': [409, 'That name is taken, or looks like one that is'],
  'opponent-left': [409, 'The opponent has left'],
  'cannot-claim': [409, 'The opponent has not been gone for the grace period'],
  'already-asked': [409, 'A rematch was already asked for'],
  'phrases-only': [409, 'Strangers may use only the set phrases'],
  'chat-full': [409, 'This seat has used up its chat for the game'],
  'no-rematch': [409, 'A tournament’s game has no rematch'],
  begun: [409, 'The tournament has begun'],
  'not-begun': [409, 'The tournament has not begun'],
  'tournament-over': [409, 'The tournament is over'],
  'tournament-full': [409, `The tournament has its ${MOST_ENTRANTS} players`],
  'too-few': [409, 'A tournament needs at least 2 players'],
  'not-entered': [409, 'That player is not in the tournament'],
  removed: [409, 'The organiser has removed you from the tournament'],
  'not-in-game': [409, 'The winner must be one of the game’s players'],
  'key-reused': [409, 'The key was used for another action'],
  'too-large': [413, 'The request is over 16 KiB'],
  'too-many': [429, 'Too many requests, new games, names, tournaments or connections'],
  unavailable: [503, 'The database is not answering; send the same request again'],
};

/** A request that was turned down, as both HTTP and the live socket report it. */
export class Failure extends Error {
  readonly statusCode: number;
  readonly wire: WireError;
  /** In seconds, where waiting will help. */
  readonly retryAfter: number | undefined;

  constructor(reason: Reason, retryAfter?: number) {
    const [status, words] = ANSWERS[reason.code];
    const details = Object.entries(reason)
      .filter(([name, value]) => name !== 'code' && value)
      .map(([name, value]) => `${name} ${value}`)
      .join(', ');
    const wait = retryAfter ? `; try again in ${retryAfter} s` : '';
    super(details ? `${words} (${details})${wait}.` : `${words}${wait}.`);
    this.statusCode = status;
    this.retryAfter = retryAfter;
    this.wire = { ...reason, message: this.message };
  }
}

export function fail(code: Reason['code']): never {
  throw new Failure({ code } as Reason);
}

/** Nothing, in place of a `Failure`. Any other error is still thrown. */
export async function unlessRefused<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** The data in the form of a schema, or a failure that names the field. */
export function check<Value>(schema: z.ZodMiniType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const options = issue.code === 'invalid_union' ? issue.errors.flat() : [];
  const inner = options.find(({ code, path }) => path.length > 0 || code === 'unrecognized_keys');
  const fault = inner ?? issue;
  const path = [...issue.path, ...(inner?.path ?? [])];
  // Only the rules are strict about their fields, which are named from within them.
  if (fault.code === 'unrecognized_keys')
    throw new Failure({ code: 'bad-rules', field: [...path.slice(1), fault.keys[0]].join('.') });
  throw new Failure({ code: 'malformed', field: path.join('.') });
}
