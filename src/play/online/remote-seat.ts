import { accept, refuse, type Result } from '../../game/result.js';
import { presetOf } from '../../game/rules.js';
import { otherSeat } from '../../game/shot.js';
import { makeLink } from '../../protocol/links.js';
import { type TableAction, type TableView } from '../../protocol/wire.js';
import { Blockage } from './blockage.js';
import { LiveLine } from './live-line.js';
import type { Seat, SeatAction, SeatRefusal, SeatView, SharedTable } from '../seat.js';
import type { Seats } from './seats.js';
import { isTemporary, ServerError, TEMPORARY, WITHDRAWN } from './server-api.js';

export interface RemoteSettings {
  readonly WebSocket: unknown;
  readonly watching?: boolean;
  /** The server's address as others should see it. */
  readonly address: string;
  /** Hears every view from the server, with the id of the game that it belongs to. */
  readonly onView?: (id: string, view: TableView) => void;
  /** Hears that the server answers requests while no socket to it opens. The seat keeps trying. */
  readonly onBlocked?: () => void;
  /** Closes the seat, also while it is still connecting. */
  readonly signal?: AbortSignal;
}

/** In milliseconds. */
const REQUEUE_PAUSE = 3000;
/** The errors that waiting may mend. A proxy's own error page reads as `no-server`. */
const WORTH_RETRYING = [...TEMPORARY, 'no-server'];

/** A seat at a game on a server. It follows its player into a rematch, which is a new game there. */
export class RemoteSeat implements Seat {
  readonly #seats: Seats;
  readonly #settings: RemoteSettings;
  readonly #listeners = new Set<() => void>();
  readonly #blockage = new Blockage(
    () => this.#httpAnswers(),
    () => this.#reportBlockage(),
  );
  /** The game that the line is open to. */
  #id: string;
  #line: LiveLine;
  /** The latest view, which outlasts its line while the next one connects. */
  #seen: TableView | undefined;
  #seenId: string;
  #lastFleet: SeatView['lastFleet'];
  #requeueing = false;
  #failure: Error | undefined;

  private constructor(seats: Seats, id: string, settings: RemoteSettings) {
    this.#seats = seats;
    this.#settings = settings;
    this.#id = id;
    this.#seenId = id;
    this.#line = this.#dial(id);
  }

  /** Resolves when the first view has come, however many tries that takes. */
  static connect(seats: Seats, id: string, settings: RemoteSettings): Promise<RemoteSeat> {
    return new Promise((resolve, reject) => {
      settings.signal?.throwIfAborted();
      const seat = new RemoteSeat(seats, id, settings);
      settings.signal?.addEventListener('abort', () => {
        seat.close();
        reject(new Error('The seat was closed before it connected.'));
      });
      const stop = seat.subscribe(() => {
        if (seat.#seen) resolve(seat);
        else if (seat.#closed) reject(new ServerError(seat.#line.error ?? { code: 'unknown-game', message: '' }));
        else return;
        stop();
      });
    });
  }

  /** The game that `view` shows. */
  get id(): string {
    return this.#seenId;
  }

  /** Why nobody will come: the challenge was withdrawn, or a search that was dropped can't be made again. */
  get failure(): Error | undefined {
    return this.#failure;
  }

  /** Whether something on the way to the server drops sockets. */
  get blocked(): boolean {
    return this.#blockage.found;
  }

  /** To a screen, waiting is placing with nobody opposite yet, and a fleet on its way is already placed. */
  get view(): SeatView {
    const { phase, forfeit, ...view } = this.#seen!;
    const fleet = view.fleet ?? this.#line.pending.find((action) => action.type === 'place')?.ships;
    const placed = [
      view.placed[0] || (view.you === 0 && !!fleet),
      view.placed[1] || (view.you === 1 && !!fleet),
    ] as const;
    return {
      ...view,
      phase: phase === 'waiting' ? 'placing' : phase,
      fleet,
      lastFleet: this.#lastFleet,
      placed,
      forfeit: forfeit ?? undefined,
    };
  }

  get table(): SharedTable {
    const { phase, you, strangers, deadline, away, next, listed, players, ratings, chat = [] } = this.#seen!;
    const { bots, strengths, unrated, clockStopped, tournament } = this.#seen!;
    const local = (time: number | null): number | undefined => (time === null ? undefined : time + this.#line.offset);
    return {
      link: makeLink(this.#settings.address, this.#seenId),
      nextLink: next ? makeLink(this.#settings.address, next) : undefined,
      someoneAway: away.some((time) => time !== null),
      pending: this.#line.pending,
      connection: this.#line.connection,
      waiting: phase === 'waiting',
      strangers,
      listed,
      players,
      bots,
      strengths,
      unrated,
      tournament,
      clockStopped: clockStopped ?? undefined,
      ratings: ratings ?? undefined,
      deadline: local(deadline),
      claimAt: you === null ? undefined : local(away[otherSeat(you)]),
      rematch: rematchState(this.#seen!),
      chat,
      say: (remark) => this.#send({ type: 'chat', ...remark }),
      claim: () => this.#send({ type: 'claim' }),
    };
  }

  act(action: SeatAction): Promise<Result<void, SeatRefusal>> {
    // A second click while a shot is on its way must not become a second shot.
    const firing = action.type === 'fire' && this.#line.pending.some(({ type }) => type === 'fire');
    if (firing) return Promise.resolve(refuse({ code: 'not-your-turn' }));
    return this.#send(action);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#listeners.clear();
    this.#line.close();
  }

  async #send(action: TableAction): Promise<Result<void, SeatRefusal>> {
    const answered = this.#line.send(this.#seats.newKey(), action);
    const held = action.type === 'place' && this.#seen?.phase === 'waiting';
    this.#announce();
    const error = held ? undefined : await answered;
    return error ? refuse(error as SeatRefusal) : accept();
  }

  #dial(id: string): LiveLine {
    const token = this.#settings.watching ? undefined : this.#seats.tokenFor(id);
    const url = this.#seats.api.socketAddress(`api/games/${id}/live`);
    return new LiveLine(url, token, this.#settings.WebSocket, () => this.#update(), this.#blockage);
  }

  /** Asks for the game and not for the server's health, since a client over its cap is refused sockets too. */
  #httpAnswers(): Promise<boolean> {
    return this.#seats.api.look(this.#id).then(
      () => true,
      (error: ServerError) => error.code === 'unknown-game',
    );
  }

  #reportBlockage(): void {
    if (this.#closed) return;
    this.#settings.onBlocked?.();
    this.#announce();
  }

  #update(): void {
    const { view } = this.#line;
    const moving = view && this.#followsRematch(view);
    if (view) {
      if (this.#seen?.next === this.#id) this.#lastFleet = this.#seen.fleet;
      this.#seen = view;
      this.#seenId = this.#id;
      if (view.next && view.you !== null) this.#seats.carryOver(this.#id, view.next);
      this.#settings.onView?.(this.#id, view);
    }
    this.#announce();
    if (view?.next && moving) this.#moveTo(view.next);
    else if (view?.withdrawn && view.listed) this.#fail(new ServerError(WITHDRAWN));
    else if (view?.withdrawn && view.you !== null) void this.#requeue(view);
  }

  /** An old link stays on its own game, unless the player has yet to follow it into the rematch. */
  #followsRematch({ next, you }: TableView): boolean {
    if (!next) return false;
    const justAgreed = this.#seen?.next === null;
    return justAgreed || (you !== null && !this.#seats.holds(next));
  }

  /** The waiting list dropped this game while the connection was down. Its link leads on to the new search. */
  async #requeue({ rules }: TableView): Promise<void> {
    if (this.#requeueing || this.#closed) return;
    this.#requeueing = true;
    try {
      const id = await this.#seats.searchAgain(this.#id, presetOf(rules) ?? 'standard');
      if (!this.#closed) this.#moveTo(id);
    } catch (error) {
      if (isTemporary(error, WORTH_RETRYING)) setTimeout(() => this.#update(), REQUEUE_PAUSE);
      else this.#fail(error as Error);
    }
    this.#requeueing = false;
  }

  get #closed(): boolean {
    return this.#line.connection === 'closed';
  }

  #fail(error: Error): void {
    this.#failure = error;
    this.#line.close();
    this.#announce();
  }

  #moveTo(id: string): void {
    const fleet = this.#line.pending.find(({ type }) => type === 'place');
    this.#line.close();
    this.#id = id;
    this.#line = this.#dial(id);
    if (fleet) void this.#line.send(this.#seats.newKey(), fleet);
  }

  #announce(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

function rematchState({ you, rematch }: TableView): SharedTable['rematch'] {
  if (you === null) return undefined;
  if (rematch[you]) return 'asked';
  return rematch[otherSeat(you)] ? 'offered' : undefined;
}
