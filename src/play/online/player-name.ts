import { signal } from '@preact/signals-core';
import type { Me, Member } from '../../protocol/club.js';
import { nameKey } from '../../protocol/names.js';
import { type HeldName, heldNameSchema, type HeldNames, NAMES } from '../../storage/online.js';
import type { Saved, Store } from '../../storage/store.js';
import { hasCode, type ServerApi } from './server-api.js';

export interface NamePlace {
  readonly store: Store;
  /** The id of this server's names. */
  readonly id: string;
  /** The bot's name as it was asked for. Without one this is the user's own name. */
  readonly bot?: string;
}

/** A player's name on one server, and the only maker of calls in that name. */
export class PlayerName {
  readonly bot: string | undefined;
  readonly #api: ServerApi;
  readonly #place: NamePlace;
  readonly #onLeft: () => void;
  /** The secret that the server has refused. It stays stored, and is tried again at the next start. */
  readonly #refused = signal<string>();
  readonly #lastWrite = signal<Saved>();
  /** Once found, a bot is followed by its id, as it may be renamed while it plays. */
  #botId: string | undefined;

  /** `onLeft` hears that this device has stopped playing under the name that it had. */
  constructor(api: ServerApi, place: NamePlace, onLeft: () => void) {
    this.bot = place.bot;
    this.#api = api;
    this.#place = place;
    this.#onLeft = onLeft;
  }

  /** What is stored, whether or not the server takes it. */
  get held(): HeldName | undefined {
    return this.#find(this.#names);
  }

  /** The name to play under. */
  get current(): HeldName | undefined {
    return this.lapsed ? undefined : this.held;
  }

  /** The name, if the server has refused its secret. */
  get lapsed(): HeldName | undefined {
    return this.held?.secret === this.#refused.value ? this.held : undefined;
  }

  /** Whether the name is only in memory, so that its code must be written down. */
  get unsaved(): boolean {
    const written = this.#lastWrite.value;
    if (!written || written.ok || !this.held) return false;
    // The store tries a failed write again when there is room.
    return written.refusal.code !== 'failed' || !!this.#place.store.unsaved.value;
  }

  /** All the bots whose names are held on this server. */
  get bots(): string[] {
    return this.#names?.bots.map(({ name }) => name) ?? [];
  }

  is(member: Member | null): boolean {
    return !!member && member.id === this.current?.id;
  }

  /** Another process may have replaced the secret. */
  async load(): Promise<void> {
    await this.#place.store.of(NAMES).load(this.#place.id);
  }

  /** Makes a request with the secret, and notes a refusal. */
  async withSecret<Answer>(request: (secret: string | undefined) => Promise<Answer>): Promise<Answer> {
    await this.load();
    const secret = this.held?.secret;
    try {
      const answer = await request(secret);
      this.#refused.value = undefined;
      return answer;
    } catch (error) {
      if (hasCode(error, 'wrong-secret')) this.#refused.value = secret;
      if (this.lapsed) this.#onLeft();
      throw error;
    }
  }

  /** A person whose secret is refused plays on without a name. A bot was told to play under its own, or not at all. */
  async withSecretIfAny<Answer>(request: (secret: string | undefined) => Promise<Answer>): Promise<Answer> {
    if (this.bot !== undefined) return this.withSecret(request);
    if (!this.lapsed) {
      try {
        return await this.withSecret(request);
      } catch (error) {
        if (!hasCode(error, 'wrong-secret')) throw error;
      }
    }
    return request(this.current?.secret);
  }

  /** The player's ratings and a page of their games. It follows a change of name by another device, or by the host. */
  async me(after?: string): Promise<Me> {
    const before = this.held;
    const me = await this.withSecret((secret) => this.#api.me(secret, after));
    const { held } = this;
    // A change that was made here meanwhile is newer than this answer.
    if (held?.id === me.id && held.name === before?.name && held.name !== me.name)
      await this.keep({ ...held, name: me.name });
    return me;
  }

  /** Asks the server whether the secret is worth nothing, so that losing it needs no question. */
  async hasLapsed(): Promise<boolean> {
    if (this.held) await this.me().catch(() => undefined);
    return !!this.lapsed;
  }

  async take(name: string): Promise<Saved> {
    return this.keep(await this.#api.call<HeldName>('api/players', { body: { name, bot: this.bot !== undefined } }));
  }

  rename(name: string): Promise<Saved> {
    return this.#change('api/me', 'PATCH', { name });
  }

  /** The old code stops working on every device. */
  replaceCode(): Promise<Saved> {
    return this.#change('api/me/secret', 'POST', {});
  }

  async remove(): Promise<Saved> {
    await this.withSecret((token) => this.#api.call('api/me', { method: 'DELETE', token }));
    return this.forget();
  }

  /** Finds whose a secret is, and keeps nothing. */
  async lookUp(secret: string): Promise<HeldName & Me> {
    return { ...(await this.#api.me(secret)), secret };
  }

  /** The name that keeping this one would push out, unless it has lapsed. */
  displacedBy({ id }: Member): HeldName | undefined {
    return this.current?.id === id ? undefined : this.current;
  }

  keep(name: HeldName): Promise<Saved> {
    const held = heldNameSchema.safeParse(name).data;
    if (!held) throw new Error('The server gave an id or a secret that is not one.');
    this.#refused.value = undefined;
    return this.#store(held);
  }

  /** On this device only. */
  forget(): Promise<Saved> {
    return this.#store(null);
  }

  #change(path: string, method: 'PATCH' | 'POST', body: object): Promise<Saved> {
    return this.withSecret(async (token) => {
      const before = this.held!;
      return this.keep({ ...before, ...(await this.#api.call<Partial<HeldName>>(path, { method, body, token })) });
    });
  }

  async #store(held: HeldName | null): Promise<Saved> {
    const formerId = this.held?.id;
    if (held?.id !== formerId) this.#onLeft();
    this.#botId = held?.id;
    const saved = await this.#place.store.of(NAMES).update(this.#place.id, (before) => {
      const names = before ?? { server: this.#api.server, own: null, bots: [] };
      if (this.bot === undefined) return { ...names, own: held };
      const others = names.bots.filter(({ id }) => id !== formerId && id !== held?.id);
      return { ...names, bots: held ? [...others, held] : others };
    });
    this.#lastWrite.value = saved;
    return saved;
  }

  get #names(): HeldNames | undefined {
    return this.#place.store.of(NAMES).get(this.#place.id);
  }

  #find({ own, bots }: Pick<HeldNames, 'own' | 'bots'> = { own: null, bots: [] }): HeldName | undefined {
    if (this.bot === undefined) return own ?? undefined;
    const key = nameKey(this.bot);
    const held = bots.find(({ id }) => id === this.#botId) ?? bots.find(({ name }) => nameKey(name) === key);
    this.#botId = held?.id;
    return held;
  }
}
