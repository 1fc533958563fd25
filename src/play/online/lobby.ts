import { signal } from '@preact/signals-core';
import type { Challenge, ListedGame, LobbyMessage, LobbyView } from '../../protocol/club.js';
import type { OnlineClient } from './client.js';
import { KeptSocket } from './kept-socket.js';
import { hasCode } from './server-api.js';

/** Only the first page comes live. The others are asked for this often, in milliseconds. */
const REFRESH = 5000;

/** A server's open challenges and listed games, kept up to date until it is closed. */
export class Lobby {
  /** The connection has failed, and is not yet back. What was last heard is kept meanwhile. */
  readonly lost = signal(false);
  readonly #client: OnlineClient;
  readonly #first = signal<LobbyView>();
  readonly #further = signal<LobbyView[]>([]);
  readonly #socket: KeptSocket;
  readonly #timer = setInterval(() => void this.#fetchFurther(), REFRESH);
  #wanted = 0;
  #fetches = 0;

  constructor(client: OnlineClient, first?: LobbyView) {
    this.#client = client;
    this.#first.value = first;
    const address = client.api.socketAddress('api/lobby/live');
    this.#socket = new KeptSocket(address, client.WebSocket, (message) => this.#receive(message as LobbyMessage));
    this.#socket.onclose = () => (this.lost.value = true);
  }

  /** All the pages that were asked for, as one. Nothing until the server is heard. */
  get view(): LobbyView | undefined {
    if (!this.#first.value) return undefined;
    const pages = [this.#first.value, ...this.#further.value];
    const challenges = pages.flatMap((page) => page.challenges);
    return { challenges, games: pages.flatMap((page) => page.games), next: pages.at(-1)!.next };
  }

  showMore(): Promise<void> {
    this.#wanted = this.#further.peek().length + 1;
    return this.#fetchFurther();
  }

  /** Resolves when there is a game to go to. */
  async accept({ id, rules }: Challenge): Promise<void> {
    try {
      await this.#client.seats.join(id);
      this.#client.games.change(id, { state: 'yours', rules });
    } catch (error) {
      // Only the answer may be lost, and then the seat is ours. The game's own screen can ask for it again.
      if (!hasCode(error, 'unreachable')) throw error;
    }
  }

  /** So that the game's link asks no question. */
  watch({ id, rules }: ListedGame): void {
    this.#client.games.change(id, { state: 'watching', rules });
  }

  close(): void {
    clearInterval(this.#timer);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #receive(message: LobbyMessage): void {
    if (message.type !== 'lobby') return;
    const moved = message.lobby.next !== this.#first.peek()?.next;
    this.#first.value = message.lobby;
    this.lost.value = false;
    if (moved) void this.#fetchFurther();
  }

  async #fetchFurther(): Promise<void> {
    const fetch = ++this.#fetches;
    const pages: LobbyView[] = [];
    try {
      for (let after = this.#first.peek()?.next; after && pages.length < this.#wanted; after = pages.at(-1)?.next)
        pages.push(await this.#client.api.lobby(after));
    } catch {
      // The pages stay as they were, until the next try.
      return;
    }
    if (fetch === this.#fetches) this.#further.value = pages;
  }
}

/** Whether the player has a seat in a row's game, so that the row leads back to it. */
export function isOwn({ seats, name }: OnlineClient, row: Challenge | ListedGame): boolean {
  if (seats.holds(row.id)) return true;
  return 'host' in row ? name.is(row.host) : seats.isJoining(row.id) || row.players.some((player) => name.is(player));
}
