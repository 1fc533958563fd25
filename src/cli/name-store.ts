import { type HeldName, type HeldNames, NamesFile } from '../storage/node/names.js';
import { nameKey } from '../protocol/names.js';

/** One place among the names held on a server: the user's own name, or a bot's. */
export class NameStore {
  readonly server: string;
  /** The bot's name as it was asked for. Without one this is the user's own name. */
  readonly bot: string | undefined;
  readonly #file: NamesFile;
  /** Once found, a bot is followed by its id, as it may be renamed while it plays. */
  #id: string | undefined;

  constructor(server: string, bot?: string) {
    this.server = server;
    this.bot = bot;
    this.#file = new NamesFile(server);
  }

  /** Read afresh each time, since another terminal may have replaced the secret. */
  get(): HeldName | undefined {
    const held = this.#find(this.#file.read());
    this.#id = held?.id;
    return held;
  }

  /** All the bots whose names are held on this server. */
  bots(): string[] {
    return this.#file.read().bots.map(({ name }) => name);
  }

  /** A server tells a secret only once, so it is asked only when the file is known to take it. */
  async keepNew(ask: () => Promise<HeldName>): Promise<HeldName> {
    this.#file.change((names) => names);
    const held = await ask();
    this.keep(held);
    return held;
  }

  keep({ id, name, secret }: HeldName): void {
    const held = { id, name, secret };
    this.#file.change((names) => {
      if (this.bot === undefined) return { ...names, own: held };
      return { ...names, bots: [...this.#otherBots(names).filter((other) => other.id !== id), held] };
    });
    this.#id = id;
  }

  forget(): void {
    this.#file.change((names) =>
      this.bot === undefined ? { ...names, own: null } : { ...names, bots: this.#otherBots(names) },
    );
  }

  #otherBots(names: HeldNames): HeldName[] {
    const held = this.#find(names);
    return names.bots.filter((other) => other !== held);
  }

  #find({ own, bots }: HeldNames): HeldName | undefined {
    if (this.bot === undefined) return own ?? undefined;
    const key = nameKey(this.bot);
    return bots.find(({ id }) => id === this.#id) ?? bots.find(({ name }) => nameKey(name) === key);
  }
}
