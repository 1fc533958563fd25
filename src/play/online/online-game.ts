import { effect, signal, untracked } from '@preact/signals-core';
import type { Rules } from '../../game/rules.js';
import type { Placement } from '../../game/berths.js';
import { isYourMove } from '../../game/view.js';
import type { TableView } from '../../protocol/wire.js';
import type { OnlineClient } from './client.js';
import { RemoteSeat } from './remote-seat.js';
import { ServerError, WITHDRAWN } from './server-api.js';

/** A newcomer is `asked` whether to play or to watch, unless the game is `over` with no rematch to go on to. */
export type OnlineStage =
  | { readonly code: 'connecting' | 'over' }
  | { readonly code: 'asked'; readonly view: TableView; readonly free: boolean }
  | { readonly code: 'seated'; readonly seat: RemoteSeat }
  | { readonly code: 'failed'; readonly error: unknown };

/** What a game's link opens. A player goes to their seat, and a spectator to theirs; anyone else is asked first. */
export class OnlineGame {
  readonly stage = signal<OnlineStage>({ code: 'connecting' });
  /** Whether something on the way to the server drops sockets. */
  readonly blocked = signal(false);
  readonly #client: OnlineClient;
  readonly #linked: string;
  /** Ends the present attempt to sit, and closes its seat. */
  #attempt = new AbortController();
  #entering = Promise.resolve();
  #noting: Promise<unknown> = Promise.resolve();
  #withdrawing: Promise<void> | undefined;
  #closed = false;
  #stopFollowing: (() => void) | undefined;

  constructor(client: OnlineClient, id: string) {
    this.#client = client;
    this.#linked = id;
  }

  /** A rematch or a new search moves the seat on from the linked game. */
  get id(): string {
    return this.#seat?.id ?? this.#linked;
  }

  /** Whether a spectator can still take the second seat. */
  get free(): boolean {
    const seat = this.#seat;
    if (seat?.view.you !== null) return false;
    return this.#client.seats.mayJoin(seat.id, { ...seat.table, phase: seat.table.waiting ? 'waiting' : 'placing' });
  }

  /** Enters again whenever the seat's token changes, as when another tab joins or a code is replaced. */
  async open(): Promise<void> {
    const { seats } = this.#client;
    // If the server is down, what is stored decides.
    await seats.find(this.#linked).catch(() => false);
    if (this.#closed) return;
    let known: string | undefined | null = null;
    this.#stopFollowing = effect(() => {
      const token = seats.tokenFor(this.#linked);
      if (token !== known) this.#entering = untracked(() => this.#enter());
      known = token;
    });
    await this.#entering;
  }

  /** Takes the free seat, or rejects with the reason. */
  async play(): Promise<void> {
    try {
      await this.#client.seats.join(this.#linked);
      await this.#entering;
    } catch (error) {
      await this.lookAgain();
      throw error;
    }
  }

  watch(): Promise<void> {
    return this.#sit(true);
  }

  /** An invitation must not outlast its free seat. */
  async lookAgain(): Promise<void> {
    if (this.stage.peek().code === 'asked') await this.#look().catch(() => undefined);
  }

  /** The review needs the game stored, even if it was deleted meanwhile. */
  async keepForReview(): Promise<void> {
    const { id, view, table } = this.#seat!;
    await this.#client.games.keepFinished(id, { ...view, players: table.players, bots: table.bots });
  }

  /** Stops waiting, or watching, and takes the game off the list. */
  giveUp(): void {
    const { id, view, table } = this.#seat!;
    this.#seat!.close();
    this.#client.games.dismiss(id);
    if (table.waiting && table.strangers && view.you !== null) this.#withdrawing = this.#client.withdraw(id);
  }

  /** Gives what to play the machine with. A search ends, while a friend who comes after all is still pointed to. */
  machineInstead(): { rules: Rules; fleet: readonly Placement[] | undefined } {
    const seat = this.#seat!;
    const { rules, fleet } = seat.view;
    if (seat.table.strangers) this.giveUp();
    else seat.close();
    return { rules, fleet: fleet ?? undefined };
  }

  /** Resolves once a finished game is stored, and one that was given up is withdrawn. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#stopFollowing?.();
    this.#attempt.abort();
    await Promise.all([this.#noting, this.#withdrawing]);
  }

  get #seat(): RemoteSeat | undefined {
    const stage = this.stage.value;
    return stage.code === 'seated' ? stage.seat : undefined;
  }

  async #enter(): Promise<void> {
    const { seats, games } = this.#client;
    const seated = seats.holds(this.#linked);
    if (seated || (games.get(this.#linked) && !seats.isJoining(this.#linked))) return this.#sit(!seated);
    const attempt = this.#begin();
    await this.#look().catch((error: unknown) => this.#fail(error, attempt));
  }

  async #look(): Promise<void> {
    const { api, seats, games } = this.#client;
    const attempt = this.#attempt.signal;
    const view = await api.look(this.#linked);
    if (attempt.aborted) return;
    if (view.withdrawn && view.listed) return this.#fail(new ServerError(WITHDRAWN), attempt);
    if (view.phase === 'over' && view.next) return this.#sit(true);
    await games.keepFinished(this.#linked, view);
    if (attempt.aborted) return;
    const free = seats.mayJoin(this.#linked, view);
    this.stage.value = view.phase === 'over' ? { code: 'over' } : { code: 'asked', view, free };
  }

  async #sit(watching: boolean): Promise<void> {
    const { seats, games, WebSocket, address } = this.#client;
    const { id } = this;
    const attempt = this.#begin();
    try {
      const seat = await RemoteSeat.connect(seats, id, {
        WebSocket,
        watching,
        address: address.peek(),
        signal: attempt,
        onBlocked: () => (this.blocked.value = true),
        onView: (game, view) => this.#note(game, view),
      });
      if (seat.failure) throw seat.failure;
      if (games.get(id)?.givenUp) games.change(id, { givenUp: false });
      // A fleet that waits for an opponent is not yet on the server, so it is kept here and sent again.
      const ships = games.get(id)?.fleet;
      if (ships && seat.view.phase === 'placing' && isYourMove(seat.view)) void seat.act({ type: 'place', ships });
      seat.subscribe(() => this.#follow(seat));
      this.blocked.value = false;
      this.stage.value = { code: 'seated', seat };
    } catch (error) {
      this.#fail(error, attempt);
    }
  }

  #note(id: string, view: TableView): void {
    const { games } = this.#client;
    this.#noting = Promise.all([this.#noting, games.note(id, view)]).then(() => undefined);
    // A spectator is shown on to a rematch only from the table, or one watched game would bring all its sequels.
    if (view.next && !games.get(view.next)) games.change(view.next, { state: 'watching', rules: view.rules });
  }

  #follow(seat: RemoteSeat): void {
    const { phase, fleet } = seat.view;
    if (phase === 'placing' && fleet) this.#client.games.change(seat.id, { fleet: [...fleet] });
    // The server closes the line of a secret that has been replaced.
    if (seat.table.connection === 'closed') void this.#client.checkName();
    this.blocked.value = seat.blocked;
    if (seat.failure) this.stage.value = { code: 'failed', error: seat.failure };
  }

  #begin(): AbortSignal {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.stage.value = { code: 'connecting' };
    return this.#attempt.signal;
  }

  #fail(error: unknown, attempt: AbortSignal): void {
    if (attempt.aborted) return;
    this.stage.value = { code: 'failed', error };
    void this.#client.checkName();
  }
}
