import type { GameRecord } from '../../game/record.js';
import { type PresetName, presetOf } from '../../game/rules.js';
import { otherSeat, type SeatNumber } from '../../game/shot.js';
import { isYourMove } from '../../game/view.js';
import type { TableView } from '../../protocol/wire.js';
import type { KnownGame } from '../../storage/online.js';
import type { Collection } from '../../storage/store.js';
import { outcomeFor } from '../tally.js';
import { fitsRecord, recordOf, type SeenGame } from './finished-game.js';
import type { Seats } from './seats.js';
import { hasCode } from './server-api.js';

/** Longer than a challenge stays in the lobby after its host has left. */
const IDLE_AFTER = 120_000;
/** A rematch that was asked for this long ago will not come. */
const REMATCH_PATIENCE = 3_600_000;
const UNKNOWN: KnownGame = { played: 0, state: 'unknown' };

export interface FinishedGame {
  /** Its id on the server. */
  readonly id: string;
  readonly record: GameRecord;
  /** `null` for a spectator. */
  readonly you: SeatNumber | null;
  readonly played: number;
}

export interface KnownGameSettings {
  readonly known: Collection<KnownGame>;
  /** Puts a game among the player's saved games, unless it is there. */
  readonly keepGame: (game: FinishedGame) => Promise<unknown>;
  readonly now: () => number;
}

export type BegunOnlineGame = KnownGame & {
  readonly id: string;
  readonly state: Exclude<KnownGame['state'], 'closed' | 'rematch'>;
};

/** A game that ended while its player was away. */
export type MissedResult = KnownGame & { readonly id: string; readonly missed: NonNullable<KnownGame['missed']> };

/** What was last heard of each online game that the player sits in or watches. */
export class KnownGames {
  readonly #seats: Seats;
  readonly #known: Collection<KnownGame>;
  readonly #settings: KnownGameSettings;

  constructor(seats: Seats, settings: KnownGameSettings) {
    this.#seats = seats;
    this.#known = settings.known;
    this.#settings = settings;
  }

  get(id: string): KnownGame | undefined {
    return this.#known.get(id);
  }

  /** The games to offer the player. */
  begun(): BegunOnlineGame[] {
    return this.#open().flatMap(([id, { state, ...game }]) =>
      state === 'closed' || state === 'rematch' || hasGivenUp({ ...game, state }) ? [] : [{ ...game, id, state }],
    );
  }

  /** The player's challenges that nobody is known to have taken. */
  get challenges(): string[] {
    return this.#open().flatMap(([id, game]) => (game.challenge && isWaiting(game) ? [id] : []));
  }

  /** The preset of the player's latest game that is over. */
  get lastPreset(): PresetName | undefined {
    const own = this.#known.entries().flatMap(([id, game]) => (isOver(game) && this.#seats.holds(id) ? [game] : []));
    const rules = own.sort((a, b) => b.played - a.played).at(0)?.rules;
    return rules && presetOf(rules);
  }

  /** Gives each result once, so the caller must show it. */
  takeMissed(): MissedResult[] {
    const results = this.#known
      .entries()
      .flatMap(([id, { missed, ...game }]) => (missed ? [{ ...game, id, missed }] : []));
    for (const { id } of results) void this.#known.update(id, (game) => game && { ...game, missed: undefined });
    return results;
  }

  change(id: string, change: Partial<KnownGame>): void {
    const before = this.get(id);
    if (JSON.stringify({ ...before, ...change }) === JSON.stringify(before)) return;
    const played = this.#settings.now();
    void this.#known.update(id, (stored) => ({ ...UNKNOWN, ...stored, ...change, played }));
  }

  /** Takes a game off the list. One that was only waiting comes back if someone joins it. */
  dismiss(id: string): void {
    this.change(id, isWaiting(this.get(id) ?? UNKNOWN) ? { givenUp: true } : { state: 'closed' });
  }

  forget(id: string): void {
    void this.#known.remove(id);
  }

  /** Stores what a view tells: whose move it is, a finished game, and a player's way on to a rematch. */
  async note(id: string, view: TableView, missed?: KnownGame['missed']): Promise<void> {
    const { you, next, rules } = view;
    const before = this.get(id)?.state;
    if (you !== null && next && !this.get(next)) {
      this.#seats.carryOver(id, next);
      this.change(next, { state: 'yours', rules });
    }
    // A player who only looks on, from a link, still has their seat.
    if (you === null && this.#seats.holds(id)) return;
    // A game that was deleted must not come back by being looked at from a tab that is still open.
    const kept = before !== 'closed' && before !== 'rematch' && this.keepFinished(id, view);
    const rival = you === null ? undefined : view.players[otherSeat(you)]?.name;
    this.change(id, { state: stateOf(view), rules, rival, missed });
    await kept;
  }

  /** Keeps the game among the player's own, if it is over. */
  async keepFinished(id: string, view: SeenGame, played: number = this.#settings.now()): Promise<void> {
    const record = recordOf(view);
    if (record && fitsRecord(view)) await this.#settings.keepGame({ id, record, you: view.you, played });
  }

  /**
   * Asks after the games, but for those that `skip` names. Gives those in which the move has just come to the player.
   * Asking after idle games every time would use up a class's shared cap on requests.
   */
  async refresh(idleToo: boolean, skip: (id: string) => boolean): Promise<{ id: string; view: TableView }[]> {
    const due = [];
    for (const [id, game] of this.#open()) {
      if (skip(id) || (this.#isIdle(game) && !idleToo)) continue;
      try {
        const view = await this.#seats.api.look(id, this.#seats.tokenFor(id));
        // A tab that sits at the table has noted the turn already, and has said so itself.
        const before = this.get(id)?.state;
        if (skip(id) || before === 'closed') continue;
        const awaited = before !== undefined && before !== 'rematch';
        await this.note(id, view, awaited ? resultOf(view) : undefined);
        if (before !== 'yours' && this.get(id)?.state === 'yours') due.push({ id, view });
        if (game.state === 'rematch' && this.#ageOf(game) > REMATCH_PATIENCE) this.change(id, { state: 'closed' });
      } catch (error) {
        if (!hasCode(error, 'unknown-game', 'wrong-token')) break;
        this.change(id, { state: 'closed' });
      }
    }
    return due;
  }

  /** The games that may still go on. A seat of which nothing is known is one, until the server says otherwise. */
  #open(): [id: string, game: KnownGame][] {
    const known = this.#known.entries().filter(([, { state }]) => state !== 'closed');
    const unheard = this.#seats.held.filter((id) => !this.get(id));
    return [...known, ...unheard.map((id): [string, KnownGame] => [id, UNKNOWN])];
  }

  #isIdle(game: KnownGame): boolean {
    const unattended = game.state === 'watching' || game.state === 'paused' || hasGivenUp(game);
    return unattended && this.#ageOf(game) > IDLE_AFTER;
  }

  #ageOf({ played }: KnownGame): number {
    return this.#settings.now() - played;
  }
}

function isWaiting({ state }: KnownGame): boolean {
  return state === 'friend' || state === 'stranger' || state === 'paused';
}

function isOver({ state }: KnownGame): boolean {
  return state === 'closed' || state === 'rematch';
}

function resultOf(view: TableView): KnownGame['missed'] {
  const outcome = outcomeFor(view.you, view);
  return view.you === null || outcome === 'unfinished' || outcome === 'finished' ? undefined : outcome;
}

function hasGivenUp(game: KnownGame): boolean {
  return !!game.givenUp && isWaiting(game);
}

function stateOf(view: TableView): KnownGame['state'] {
  const { phase, you } = view;
  if (view.withdrawn) return 'closed';
  if (phase === 'over') return you !== null && view.rematch[you] && !view.next ? 'rematch' : 'closed';
  if (you === null) return 'watching';
  if (phase === 'waiting' && !view.strangers) return 'friend';
  if (phase === 'waiting') return (view.away[you] ?? Infinity) <= view.now ? 'paused' : 'stranger';
  return isYourMove({ ...view, phase }) ? 'yours' : 'theirs';
}
