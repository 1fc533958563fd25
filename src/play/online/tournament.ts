import { batch, effect, signal, untracked } from '@preact/signals-core';
import { makeTournamentLink } from '../../protocol/links.js';
import {
  applyUpdate,
  type Tournament,
  type TournamentAction,
  type TournamentMessage,
} from '../../protocol/tournaments.js';
import { CLOSED_FOR_GOOD } from '../../protocol/wire.js';
import type { OnlineClient } from './client.js';
import { KeptSocket } from './kept-socket.js';
import { KnownTournaments } from './known-tournaments.js';
import { isTemporary, ServerError } from './server-api.js';
import { type Situation, situationOf } from './tournament-situation.js';

const NOT_ORGANISER = { code: 'not-organiser', message: 'Only the organiser can do that.' };

/** One tournament, for its players, its organiser and its audience. */
export class OnlineTournament {
  readonly id: string;
  /** Nothing until the server is heard. */
  readonly view = signal<Tournament>();
  /** The connection has failed, and is not yet back. What was last heard is kept meanwhile. */
  readonly lost = signal(false);
  /** Why it can't be followed at all, as when the server does not know it. */
  readonly error = signal<Error>();
  readonly #client: OnlineClient;
  readonly #known: KnownTournaments;
  readonly #path: string;
  /** The socket's last word, on which its next builds. */
  #told: Tournament | undefined;
  #socket: KeptSocket | undefined;
  #stopSeating: (() => void) | undefined;
  #closed = false;

  constructor(client: OnlineClient, id: string) {
    this.id = id;
    this.#client = client;
    this.#known = new KnownTournaments(client);
    this.#path = `api/tournaments/${encodeURIComponent(id)}`;
  }

  get situation(): Situation | undefined {
    return this.view.value && situationOf(this.view.value, this.#client.name.current?.id);
  }

  /** For players, and safe to share. */
  get link(): string {
    return makeTournamentLink(this.#client.address.value, this.id);
  }

  /** Only if this device organises it. Whoever has this link does too. */
  get organiserLink(): string | undefined {
    return this.#token && makeTournamentLink(this.#client.address.value, this.id, this.#token);
  }

  /** The organiser's act whose answer never came. It may have been done. */
  get unanswered(): TournamentAction | undefined {
    const asked = this.#known.get(this.id)?.asked;
    return asked && (JSON.parse(asked.request) as TournamentAction);
  }

  /** Follows it until it is closed. Rejects only if `token`, from an organiser's link, could not be taken. */
  async open(token?: string): Promise<void> {
    await Promise.all([this.#client.load(), this.#known.load()]);
    if (this.#closed) return;
    this.#follow();
    await (token === undefined ? this.#lookOrFail() : this.look(token).catch((error) => this.#refuseToken(error)));
  }

  /** Asks once. An organiser's `token` is kept if the server takes it. */
  async look(token?: string): Promise<Tournament> {
    await this.#known.load();
    const view = await this.#client.api.call<Tournament>(this.#path, { token });
    if (token !== undefined) await this.#known.keep(view, { token });
    this.#adopt(view);
    return view;
  }

  /** Takes `name` first, if one is given. */
  async join(name?: string): Promise<void> {
    if (name !== undefined) await this.#client.name.take(name);
    await this.#client.name.withSecret((token) => this.#post('join', {}, token));
  }

  /** A game that is being played is lost. */
  async withdraw(): Promise<void> {
    await this.#client.name.withSecret((token) => this.#post('withdraw', {}, token));
  }

  /** The organiser's. After a lost answer, the same action can be asked for again and is done once. */
  async act(action: TournamentAction): Promise<void> {
    const token = this.#token;
    if (token === undefined) throw new ServerError(NOT_ORGANISER);
    const request = JSON.stringify(action);
    const acts = this.view.peek()?.acts.length ?? 0;
    const earlier = this.#known.get(this.id)?.asked;
    // A pause that another device has ended since is wanted afresh, and so is its end. Other acts can be done only once.
    const overtaken = ['pause', 'resume'].includes(action.type) && acts > (earlier?.acts ?? 0) + 1;
    const repeated = earlier?.request === request && !overtaken;
    const asked = repeated ? earlier : { request, acts, key: this.#client.settings.newKey() };
    await this.#known.change(this.id, { asked });
    try {
      await this.#post('actions', { key: asked.key, ...action }, token);
    } catch (error) {
      if (!isTemporary(error)) await this.#known.change(this.id, { asked: undefined });
      throw error;
    }
    await this.#known.change(this.id, { asked: undefined });
  }

  /** Resolves once a test of this tournament's signals passes. Rejects if it can no longer be followed. */
  async until(test: () => boolean): Promise<void> {
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      stop = effect(() => void ((this.error.value || test()) && resolve()));
    });
    stop?.();
    if (this.error.value) throw this.error.value;
  }

  close(): void {
    this.#closed = true;
    this.#stopSeating?.();
    if (this.#socket) this.#socket.onclose = null;
    this.#socket?.close();
  }

  get #token(): string | undefined {
    return this.#known.get(this.id)?.token;
  }

  #follow(): void {
    const { api, WebSocket } = this.#client;
    const address = api.socketAddress(`${this.#path}/live`);
    this.#socket = new KeptSocket(address, WebSocket, (message) => this.#receive(message as TournamentMessage));
    this.#socket.onclose = ({ code }) => {
      this.lost.value = true;
      if (code === CLOSED_FOR_GOOD) void this.#lookOrFail();
    };
    this.#stopSeating = effect(() => {
      const { situation } = this;
      if (situation?.code === 'game') untracked(() => this.#client.seats.holdByName(situation.game));
    });
  }

  #receive(message: TournamentMessage): void {
    if (message.type !== 'tournament') return;
    const told = applyUpdate(message, this.#told);
    this.#told = told;
    batch(() => {
      this.#adopt(told);
      this.lost.value = false;
    });
  }

  #adopt(view: Tournament): void {
    // Answers and messages overtake each other. After an outage anything goes, as a backup may have been restored.
    if (!this.lost.peek() && view.version < (this.view.peek()?.version ?? 0)) return;
    this.view.value = view;
    // The list is the user's, and their bots have no place in it.
    if (this.#client.name.bot !== undefined) return;
    const before = this.#known.get(this.id);
    const player = this.situation?.standing?.id;
    if (before?.phase === view.phase && before.player === player) return;
    if (player) void this.#known.keep(view, { player });
    else if (before) void this.#known.change(this.id, { phase: view.phase, player });
  }

  async #post(route: string, body: object, token: string | undefined): Promise<void> {
    await this.#client.api.call(`${this.#path}/${route}`, { body, token });
    // It is done, and the socket will show it if this fails.
    await this.look().catch(() => undefined);
  }

  async #refuseToken(error: unknown): Promise<never> {
    await this.#lookOrFail();
    throw error;
  }

  async #lookOrFail(): Promise<void> {
    try {
      await this.look();
    } catch (error) {
      if (isTemporary(error)) return;
      this.close();
      this.error.value = error as Error;
    }
  }
}
