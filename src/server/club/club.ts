import { presetOf } from '../../game/rules.js';
import type { Challenge, LobbyView, Me, Member, PlayerPage, UnfinishedGame } from '../../protocol/club.js';
import { readName } from '../../protocol/names.js';
import { Failure, unlessRefused } from '../failure.js';
import type { LiveGames } from '../games/live-games.js';
import { LIMITS } from '../limits.js';
import type { Store } from '../store/store.js';

/** The lobby and players' pages. Nothing is cached, so every node and the host's command agree at once. */
export class Club {
  readonly #live: LiveGames;
  readonly #store: Store;

  constructor(live: LiveGames) {
    this.#live = live;
    this.#store = live.store;
  }

  /** By a whole name or an id, which has the form of a name too. */
  async find(text: string): Promise<Member> {
    const name = readName(text);
    const member = name && (await this.#store.players.withIdOrName(name));
    if (!member) throw new Failure({ code: 'unknown-player' });
    return member;
  }

  async me(member: Member, skip: number): Promise<Me> {
    const { items, more } = await this.#store.listings.of(member.id, skip);
    const games = await Promise.all(items.map((id) => unlessRefused(this.#unfinished(id, member.id))));
    return {
      ...member,
      ratings: await this.#store.ratings.allOf(member.id),
      games: games.filter((game) => game !== undefined),
      next: more ? String(skip + LIMITS.ownPage) : null,
    };
  }

  /** A game's id is its invitation, so others are shown only rated games, which are over. */
  async playerPage(id: string, skip: number, viewer?: string): Promise<PlayerPage> {
    const member = await this.#store.players.withId(id);
    if (!member) throw new Failure({ code: 'unknown-player' });
    const { items, more } = await this.#store.ratings.resultsOf(id, skip);
    const memberWith = await this.#store.players.lookUp(items.map(({ opponent }) => opponent));
    return {
      ...member,
      ratings: await this.#store.ratings.allOf(id),
      record: viewer ? await this.#store.ratings.headToHead(viewer, id) : null,
      games: items.map((result) => ({ ...result, opponent: memberWith(result.opponent) })),
      next: more ? String(skip + LIMITS.ownPage) : null,
    };
  }

  async lobby(skip: number = 0): Promise<LobbyView> {
    const now = this.#live.clock.now();
    const challenges = await this.#store.listings.inLobby('challenges', now, skip);
    const games = await this.#store.listings.inLobby('games', now, skip);
    const everyone = [...challenges.items, ...games.items].flatMap(({ players }) => players);
    const memberWith = await this.#store.players.lookUp(everyone);
    const strengthOf = await this.#store.ratings.strengths(challenges.items.map(({ players: [host] }) => host));
    return {
      challenges: challenges.items.map(({ id, rules, clock, bot, players }): Challenge => {
        const member = memberWith(players[0]);
        const host = member && { ...member, ...strengthOf(member.id, presetOf(rules)) };
        return { id, rules, clock: clock ?? LIMITS.strangersClock, bot: bot || !!host?.bot, host };
      }),
      games: games.items.map(({ id, rules, players: [host, guest] }) => {
        return { id, rules, players: [memberWith(host), memberWith(guest)] };
      }),
      next: challenges.more || games.more ? String(skip + LIMITS.page) : null,
    };
  }

  /** Reading a game may find that its clock has run out. */
  #unfinished(id: string, player: string): Promise<UnfinishedGame | undefined> {
    return this.#live.get(id).read((table) => {
      const you = table.players[0] === player ? 0 : 1;
      const { rules, phase, turn, players } = table.view(you, 0);
      return phase === 'over' ? undefined : { id, rules, phase, you, turn, players };
    });
  }
}
