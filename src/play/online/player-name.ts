import { signal } from '@preact/signals-core';
import { accept } from '../../game/result.js';
import type { Me, Member } from '../../protocol/club.js';
import { nameKey } from '../../protocol/names.js';
import { isSecret } from '../../protocol/secret.js';
import { type Asked, type HeldName, heldNameSchema, type HeldNames, NAMES } from '../../storage/online.js';
import type { Saved, Store } from '../../storage/store.js';
import { hasCode, type ServerApi } from './server-api.js';

/** Refusals which show that a request made nothing, and never will. */
const FINAL = ['bad-name', 'name-taken', 'dead-link', 'too-large'];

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
  readonly #newKey: () => string;
  readonly #onLeft: () => void;
  /** The secret that the server has refused. It stays stored, and is tried again at each check. */
  readonly #refused = signal<string>();
  readonly #lastWrite = signal<Saved>();
  /** Once found, a bot is followed by its id, as it may be renamed while it plays. */
  #botId: string | undefined;

  /** `onLeft` hears that this device has stopped playing under the name that it had. */
  constructor(api: ServerApi, place: NamePlace, newKey: () => string, onLeft: () => void) {
    this.bot = place.bot;
    this.#api = api;
    this.#place = place;
    this.#newKey = newKey;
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

  /** Asks again for a name or a new secret whose answer was lost. */
  async resume(): Promise<void> {
    await this.load();
    const asked = this.#asked;
    if (!asked || asked.link) return;
    await this.#obtain(asked).catch((error: unknown) => {
      if (!hasCode(error, ...FINAL, 'wrong-secret', 'too-many')) throw error;
    });
  }

  /** The token of a link whose answer was lost. */
  get unansweredLink(): string | undefined {
    return this.#asked?.link;
  }

  /** Makes a request with the secret, and notes a refusal. */
  async withSecret<Answer>(request: (secret: string | undefined) => Promise<Answer>): Promise<Answer> {
    await this.resume();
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

  /** Asks the server whether it refuses the secret. */
  async hasLapsed(): Promise<boolean> {
    await this.resume().catch(() => undefined);
    if (this.held) await this.me().catch(() => undefined);
    return !!this.lapsed;
  }

  /** A name that an unanswered request turns out to have made is changed, not left behind. */
  async take(name: string): Promise<Saved> {
    await this.load();
    if (this.#asked?.name !== name) await this.resume();
    return this.held ? this.rename(name) : this.#obtain(await this.#note({ name }));
  }

  rename(name: string): Promise<Saved> {
    return this.withSecret(async (token) => {
      const before = this.held!;
      return this.keep({
        ...before,
        ...(await this.#api.call<Member>('api/me', { method: 'PATCH', body: { name }, token })),
      });
    });
  }

  /** The old code stops working on every device. */
  replaceCode(): Promise<Saved> {
    return this.withSecret(async () => this.#obtain(await this.#note({})));
  }

  /** The token of a link that carries the name to another device, once. */
  async newLink(): Promise<string> {
    const link = await this.withSecret((token) =>
      this.#api.call<{ token: string }>('api/me/link', { body: {}, token }),
    );
    return link.token;
  }

  async remove(): Promise<Saved> {
    await this.withSecret((token) => this.#api.call('api/me', { method: 'DELETE', token }));
    return this.forget();
  }

  /** Finds whose a secret or a link's token is, and keeps nothing. It uses the link up. */
  async lookUp(pass: string): Promise<HeldName & Me> {
    await this.resume();
    if (isSecret(pass)) return { ...(await this.#api.me(pass)), secret: pass };
    const { key } = await this.#note({ link: pass });
    const { secret } = await this.#send<HeldName>('api/links', { token: pass, key });
    const found = { ...(await this.#api.me(secret)), secret };
    // With its key, the link in this browser's History would work again.
    await this.#setAsked(undefined);
    return found;
  }

  /** The name that keeping this one would push out. A refused one counts, as the server may be wrong. */
  displacedBy({ id }: Member): HeldName | undefined {
    return this.held?.id === id ? undefined : this.held;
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

  /** Stores a request with its key before it is sent. The same request keeps the key that it has. */
  async #note({ name, link }: Pick<Asked, 'name' | 'link'>): Promise<Asked> {
    const before = this.#asked;
    if (before && before.name === name && before.link === link) return before;
    const asked = { key: this.#newKey(), by: this.#asker, name, link };
    await this.#setAsked(asked);
    return asked;
  }

  async #obtain({ key, name }: Asked): Promise<Saved> {
    const before = this.held;
    const answer = await (name === undefined
      ? this.#send<HeldName>('api/me/secret', { key }, before?.secret)
      : this.#send<HeldName>('api/players', { name, key, bot: this.bot !== undefined }));
    // Another call or tab has stored the answer meanwhile, or signed out.
    if (this.held?.secret !== before?.secret) return this.#lastWrite.value ?? accept(undefined);
    return this.keep({ ...before, ...answer });
  }

  async #send<Answer>(path: string, body: object, token?: string): Promise<Answer> {
    try {
      return await this.#api.call<Answer>(path, { body, token });
    } catch (error) {
      if (hasCode(error, ...FINAL)) await this.#setAsked(undefined);
      throw error;
    }
  }

  #setAsked(asked: Asked | undefined): Promise<Saved> {
    const by = this.#asker;
    return this.#update((names) => withAsked(names, by, asked));
  }

  /** A change of secret settles the request for one, in the same write. */
  async #store(held: HeldName | null): Promise<Saved> {
    const former = this.held;
    const by = this.#asker;
    if (held?.id !== former?.id) this.#onLeft();
    this.#botId = held?.id;
    const saved = await this.#update((before) => {
      const names = held && held.secret === former?.secret ? before : withAsked(before, by, undefined);
      if (this.bot === undefined) return { ...names, own: held };
      const others = names.bots.filter(({ id }) => id !== former?.id && id !== held?.id);
      return { ...names, bots: held ? [...others, held] : others };
    });
    this.#lastWrite.value = saved;
    return saved;
  }

  #update(change: (names: HeldNames) => HeldNames): Promise<Saved> {
    const empty = { server: this.#api.server, own: null, bots: [] };
    return this.#place.store.of(NAMES).update(this.#place.id, (names) => change(names ?? empty));
  }

  get #asker(): string {
    return this.bot === undefined ? '' : (this.held?.id ?? nameKey(this.bot));
  }

  get #asked(): Asked | undefined {
    return this.#names?.asked?.find(({ by }) => by === this.#asker);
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

function withAsked({ asked = [], ...names }: HeldNames, by: string, request: Asked | undefined): HeldNames {
  const all = [...asked.filter((other) => other.by !== by), ...(request ? [request] : [])];
  return all.length > 0 ? { ...names, asked: all } : names;
}
