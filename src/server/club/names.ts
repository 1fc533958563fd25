import type { Member } from '../../protocol/club.js';
import { readName } from '../../protocol/names.js';
import { LINK_PREFIX } from '../../protocol/secret.js';
import { Failure } from '../failure.js';
import type { LiveGames } from '../games/live-games.js';
import { LIMITS } from '../limits.js';
import { hashOf, newId, newToken, seal, secretForKey, unseal } from '../secrets.js';
import type { Players } from '../store/players.js';

type Owner = Member & { readonly secret: string };

/**
 * Gives out names and their secrets. A secret is worked out from its request's key, so any node can give the same
 * answer again though only hashes are stored. A request without a key gets one that nobody can repeat.
 */
export class Names {
  readonly #live: LiveGames;
  readonly #players: Players;

  constructor(live: LiveGames) {
    this.#live = live;
    this.#players = live.store.players;
  }

  /** Only a name that could be had is charged for. */
  async enrol(
    { name: text, bot, key = newToken() }: { name: string; bot: boolean; key?: string },
    charge: (receipt: string) => void,
  ): Promise<Owner> {
    const name = checkName(text);
    const request = hashOf(`${name}\n${key}`);
    if (!(await this.#players.madeWith(request)) && (await this.#players.isFree(name))) {
      charge(request);
      const id = newId();
      await this.#players.add({ id, name, ...(bot && { bot }) }, secretForKey(id, key), request);
    }
    // Read back, since the same request may have been sent twice at once.
    const made = await this.#players.madeWith(request);
    const owner = made && (await this.#ownerOf(secretForKey(made.id, key)));
    if (!owner) throw new Failure({ code: 'name-taken' });
    return owner;
  }

  async rename(member: Member, text: string): Promise<Member> {
    const name = checkName(text);
    if (!(await this.#players.rename(member.id, name))) throw new Failure({ code: 'name-taken' });
    return { ...member, name };
  }

  async replaceSecret(old: string = '', key: string = newToken()): Promise<string> {
    const secret = secretForKey(old, key);
    await this.#players.replaceSecret(old, secret);
    const { id } = await this.#players.identify(secret);
    await this.#live.shutOut(id);
    return secret;
  }

  async remove({ id }: Member): Promise<void> {
    await this.#players.remove(id);
    await this.#live.shutOut(id);
  }

  /** The token unseals the secret, so the database alone gives neither away. */
  async makeLink(secret: string = ''): Promise<string> {
    const { id } = await this.#players.identify(secret);
    const token = LINK_PREFIX + newId();
    await this.#players.setLink(id, token, seal(secret, token), Date.now() + LIMITS.linkKept);
    return token;
  }

  /** A link dies with the secret that it holds. */
  async redeemLink(token: string, key: string = newToken()): Promise<Owner> {
    const sealed = await this.#players.useLink(token, key, Date.now());
    const owner = sealed && (await this.#ownerOf(unseal(sealed, token)));
    if (!owner) throw new Failure({ code: 'dead-link' });
    return owner;
  }

  async #ownerOf(secret: string): Promise<Owner | undefined> {
    const member = await this.#players.withSecret(secret);
    return member && { ...member, secret };
  }
}

function checkName(text: string): string {
  const name = readName(text);
  if (!name) throw new Failure({ code: 'bad-name' });
  return name;
}
