import type { Rules } from '../../game/rules.js';
import type { Tournament, TournamentFormat } from '../../protocol/tournaments.js';
import { type KnownTournament, tournamentsAt, UNANSWERED } from '../../storage/online.js';
import type { Collection, Saved } from '../../storage/store.js';
import type { OnlineClient } from './client.js';

export interface NewTournament {
  readonly name: string;
  readonly format: TournamentFormat;
  readonly rules: Rules;
  /** For a Swiss. By default it follows the number of players. */
  readonly rounds?: number;
  /** Seconds for each move. */
  readonly clock?: number;
}

export interface ListedTournament extends Pick<Tournament, 'id' | 'name' | 'phase'> {
  readonly organises: boolean;
  readonly plays: boolean;
}

/** The tournaments on one server that this device organises or plays in. */
export class KnownTournaments {
  readonly #client: OnlineClient;
  readonly #known: Collection<KnownTournament>;

  constructor(client: OnlineClient) {
    const { store, name } = client.settings;
    this.#client = client;
    this.#known = store.of(tournamentsAt(name.id));
  }

  async load(): Promise<void> {
    await this.#known.loadAll();
  }

  /** As last heard of, the newest first. */
  get list(): ListedTournament[] {
    const own = this.#client.name.current?.id;
    return this.#known
      .entries()
      .sort(([, one], [, other]) => other.since - one.since)
      .map(([id, { name, phase, token, player }]) => ({
        id,
        name,
        phase,
        organises: token !== undefined,
        plays: own !== undefined && player === own,
      }))
      .filter(({ organises, plays }) => organises || plays);
  }

  get(id: string): KnownTournament | undefined {
    return this.#known.get(id);
  }

  /** Gives its id. After a lost answer, the same wish gives the tournament that was made. */
  async make(wish: NewTournament): Promise<string> {
    const { api, settings } = this.#client;
    const unanswered = settings.store.of(UNANSWERED);
    const asker = `${settings.searcher}-tournament`;
    const fresh = { request: JSON.stringify(wish), key: settings.newKey() };
    await unanswered.load(asker);
    await unanswered.update(asker, (earlier) => (earlier?.request === fresh.request ? earlier : fresh));
    const body = { ...wish, key: unanswered.get(asker)?.key };
    const { id, token } = await api.call<{ id: string; token: string }>('api/tournaments', { body });
    const saved = await this.keep({ id, name: wish.name, phase: 'open' }, { token });
    if (saved.ok) await unanswered.remove(asker);
    return id;
  }

  keep({ id, name, phase }: Pick<Tournament, 'id' | 'name' | 'phase'>, role: Partial<KnownTournament>): Promise<Saved> {
    const since = this.#client.settings.now();
    return this.#known.update(id, (before) => ({ since, ...before, name, phase, ...role }));
  }

  /** It never brings back one that was forgotten meanwhile. */
  change(id: string, change: Partial<KnownTournament>): Promise<Saved> {
    return this.#known.update(id, (before) => before && { ...before, ...change });
  }

  /** On this device only, with the organiser's token. */
  forget(id: string): Promise<Saved> {
    return this.#known.remove(id);
  }
}
