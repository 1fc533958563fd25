import { signal } from '@preact/signals-core';
import { presetOf, type Rules } from '../../game/rules.js';
import type { Placement } from '../../game/berths.js';
import type { PlayerPage, RatedGame } from '../../protocol/club.js';
import type { TableView } from '../../protocol/wire.js';
import type { Format } from '../../storage/format.js';
import { knownGamesAt, SEARCH, ticketsAt, tournamentsAt, UNANSWERED } from '../../storage/online.js';
import type { Saved } from '../../storage/store.js';
import { KnownGames, type KnownGameSettings } from './known-games.js';
import { type NamePlace, PlayerName } from './player-name.js';
import { Seats, type SeatSettings } from './seats.js';
import { hasCode, ServerApi } from './server-api.js';

export interface ClientSettings extends SeatSettings, Omit<KnownGameSettings, 'known'> {
  /** Ends with a slash. */
  readonly server: string;
  readonly name: NamePlace;
  readonly fetch: typeof fetch;
  /** Node 20 has no WebSocket of its own. */
  readonly WebSocket: unknown;
}

export interface NewGame {
  /** A friend is sent the link, a stranger is met by preset, and a challenge is listed in the lobby. */
  readonly against: 'friend' | 'stranger' | 'challenger';
  readonly rules: Rules;
  /** Seconds for each move. */
  readonly clock?: number;
  /** A search that meets no program. */
  readonly peopleOnly?: boolean;
  /** Sent once there is someone to play. */
  readonly fleet?: Placement[];
}

/** One player's dealings with one server. */
export class OnlineClient {
  readonly api: ServerApi;
  readonly name: PlayerName;
  readonly seats: Seats;
  readonly games: KnownGames;
  readonly WebSocket: unknown;
  /** On a static host the server is `absent`. One that is `silent` is worth asking again. */
  readonly state = signal<'unknown' | 'found' | 'silent' | 'absent'>('unknown');
  /** The address to put in links. */
  readonly address = signal('');
  readonly settings: ClientSettings;

  constructor(settings: ClientSettings) {
    const { store, place, newKey } = settings;
    this.api = new ServerApi(settings.server, settings.fetch);
    this.name = new PlayerName(this.api, settings.name, newKey, () => {
      for (const id of this.seats.leaveNamed()) this.games.forget(id);
    });
    this.seats = new Seats(this.api, this.name, settings);
    this.games = new KnownGames(this.seats, { ...settings, known: store.of(knownGamesAt(place)) });
    this.WebSocket = settings.WebSocket;
    this.address.value = settings.server;
    this.settings = settings;
  }

  /** Reads what is stored. */
  async load(): Promise<void> {
    const { store, place } = this.settings;
    await Promise.all([this.name.load(), store.load(ticketsAt(place)), store.load(knownGamesAt(place))]);
  }

  async findServer(): Promise<void> {
    try {
      this.address.value = await this.api.publicAddress();
      this.state.value = 'found';
    } catch (error) {
      this.state.value = hasCode(error, 'no-server') ? 'absent' : 'silent';
      throw error;
    }
  }

  /** Takes a seat in a new game, and gives its id. */
  async start({ against, rules, clock, peopleOnly, fleet }: NewGame): Promise<string> {
    const challenge = against === 'challenger';
    // The server can't tell that two challenges without a name are one player's.
    if (challenge) await Promise.all(this.games.challenges.map((id) => this.withdraw(id)));
    const preset = against === 'stranger' && presetOf(rules);
    const id = await (preset
      ? this.seats.queue(preset, peopleOnly)
      : this.seats.create(rules, clock ?? null, challenge));
    const state = against === 'friend' ? 'friend' : 'stranger';
    this.games.change(id, { state, rules, fleet, challenge, givenUp: false });
    return id;
  }

  /** A waiting game as it would be for this player. The server supposes that its free seat goes to a name. */
  offered(view: TableView): TableView {
    return this.name.current ? view : { ...view, unrated: view.unrated ?? 'unnamed' };
  }

  /** Ends a search or a challenge. If that fails, as when someone has just come, the game is still asked after. */
  async withdraw(id: string): Promise<void> {
    try {
      await this.seats.withdraw(id);
      this.games.change(id, { state: 'closed' });
    } catch {
      this.games.dismiss(id);
    }
  }

  /** Learns what other devices and the host have done: a change of name, its loss, and the seats that it has taken. */
  async checkName(after?: string): Promise<void> {
    await this.name.resume().catch(() => undefined);
    const me = this.name.held && (await this.name.me(after).catch(() => undefined));
    if (!me || !this.name.is(me)) return;
    for (const { id, rules } of me.games.filter(({ id }) => !this.seats.holds(id))) {
      this.seats.holdByName(id);
      this.games.change(id, { state: 'unknown', rules });
    }
    if (me.next) await this.checkName(me.next);
  }

  /** Leaves the next user of this device no name, seat, search or tournament. The name's code brings its games back. */
  async signOut(): Promise<Saved> {
    const { store, place, name } = this.settings;
    const formats: Format<unknown>[] = [
      ticketsAt(place),
      knownGamesAt(place),
      tournamentsAt(name.id),
      SEARCH,
      UNANSWERED,
    ];
    await Promise.all([this.name.load(), store.load(...formats)]);
    const held = formats.map((format) => store.of(format));
    await Promise.all(held.flatMap((values) => values.entries().map(([id]) => values.remove(id))));
    return this.name.forget();
  }

  /** Fetches a game from a player's page for review. Its own link would lead on to its rematch, or to a seat. */
  async keepRated(id: string, { at, opponent }: RatedGame, player: PlayerPage): Promise<void> {
    const own = this.name.is(player) || this.name.is(opponent);
    const view = await (own ? this.name.withSecretIfAny((secret) => this.api.look(id, secret)) : this.api.look(id));
    await this.games.keepFinished(id, view, at);
  }
}
