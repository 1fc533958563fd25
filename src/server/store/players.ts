import { type Kysely, type Selectable, sql } from 'kysely';
import type { Pair } from '../../game/view.js';
import type { Member } from '../../protocol/club.js';
import { nameKey } from '../../protocol/names.js';
import { isSecret } from '../../protocol/secret.js';
import { Failure } from '../failure.js';
import type { Holder } from '../games/table.js';
import { hashOf } from '../secrets.js';
import { isReserved, lookOf } from './lookalikes.js';
import type { Tables } from './schema.js';

type Row = Pick<Selectable<Tables['players']>, 'id' | 'name' | 'bot'>;
const SHOWN = ['id', 'name', 'bot'] as const;

export function memberOf({ id, name, bot }: Row): Member {
  return bot ? { id, name, bot: true } : { id, name };
}

function columnsOf(name: string): { name: string; name_key: string; look: string; twin: string } {
  return { name, name_key: nameKey(name), look: lookOf(name), twin: '' };
}

/** The names, and the hashes of their secrets. A name given here has been through `readName`. */
export class Players {
  readonly #database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  /** False if the name is taken. `request` is a hash by which a retry finds the player. */
  async add({ id, name, bot }: Member, secret: string, request?: string): Promise<boolean> {
    const added = await this.#database
      .insertInto('players')
      .values({ id, ...columnsOf(name), secret: hashOf(secret), made_with: request, bot: bot ? 1 : 0 })
      .onConflict((clash) => clash.doNothing())
      .returning('id')
      .execute();
    return added.length > 0;
  }

  /** The owner of a secret, or a failure. */
  async identify(secret: string | undefined): Promise<Member> {
    const member = isSecret(secret) && (await this.withSecret(secret));
    if (!member) throw new Failure({ code: 'wrong-secret' });
    return member;
  }

  withSecret(secret: string): Promise<Member | undefined> {
    return this.#find('secret', hashOf(secret));
  }

  madeWith(request: string): Promise<Member | undefined> {
    return this.#find('made_with', request);
  }

  /** Whether no screen, and no player but `own`, has this name or one that looks like it. */
  async isFree(name: string, own: string = ''): Promise<boolean> {
    if (isReserved(name)) return false;
    const holder = await this.#database
      .selectFrom('players')
      .select('id')
      .where((row) => row.or([row('name_key', '=', nameKey(name)), row('look', '=', lookOf(name))]))
      .where('id', '!=', own)
      .executeTakeFirst();
    return !holder;
  }

  withId(id: string): Promise<Member | undefined> {
    return this.#find('id', id);
  }

  /** In any letter case or width. */
  named(name: string): Promise<Member | undefined> {
    return this.#find('name_key', nameKey(name));
  }

  /** The id comes first, or a player could take another's id as a name, and stand in their way. */
  async withIdOrName(text: string): Promise<Member | undefined> {
    return (await this.withId(text)) ?? this.named(text);
  }

  /** The first so many names that hold a text, in order. */
  async search(text: string, most: number): Promise<Member[]> {
    const pattern = `%${nameKey(text).replace(/[!%_]/g, '!$&')}%`;
    const rows = await this.#database
      .selectFrom('players')
      .select(SHOWN)
      .where(sql<boolean>`name_key like ${pattern} escape '!'`)
      .orderBy('name_key')
      .limit(most)
      .execute();
    return rows.map(memberOf);
  }

  /** Looks them all up at once. The function that it gives knows no one who has been removed. */
  async lookUp(ids: readonly (string | null)[]): Promise<(id: string | null) => Member | null> {
    const wanted = [...new Set(ids)].filter((id) => id !== null);
    const query = this.#database.selectFrom('players').select(SHOWN).where('id', 'in', wanted);
    const rows = wanted.length > 0 ? await query.execute() : [];
    const members = new Map<string | null, Member>(rows.map((row) => [row.id, memberOf(row)]));
    return (id) => members.get(id) ?? null;
  }

  /** The owner of a secret with its generation, read together so that a replacement can't come between. */
  async holderOf(secret: string): Promise<Holder> {
    const query = this.#database.selectFrom('players').select([...SHOWN, 'generation']);
    const row = await query.where('secret', '=', hashOf(secret)).executeTakeFirst();
    if (!row) throw new Failure({ code: 'wrong-secret' });
    return { member: memberOf(row), generation: row.generation };
  }

  /** `null` for a seat without a name, or whose player has been removed. */
  async holders(ids: Pair<string | null>): Promise<Pair<Holder | null>> {
    const query = this.#database.selectFrom('players').select([...SHOWN, 'generation']);
    const rows = await query.where('id', 'in', ids).execute();
    const holder = (id: string | null): Holder | null => {
      const row = rows.find((row) => row.id === id);
      return row ? { member: memberOf(row), generation: row.generation } : null;
    };
    return [holder(ids[0]), holder(ids[1])];
  }

  /** False if the name is not free. */
  async rename(id: string, name: string): Promise<boolean> {
    if ((await this.withId(id))?.name === name) return true;
    if (!(await this.isFree(name, id))) return false;
    try {
      await this.#database.updateTable('players').set(columnsOf(name)).where('id', '=', id).execute();
      return true;
    } catch (error) {
      // The two databases word a clash of keys differently, so it is asked for instead.
      if (!(await this.isFree(name, id))) return false;
      throw error;
    }
  }

  /** False if the old one has been replaced meanwhile. */
  async replaceSecret(old: string, secret: string): Promise<boolean> {
    const changed = await this.#database
      .updateTable('players')
      .set({ secret: hashOf(secret), generation: sql`generation + 1` })
      .where('secret', '=', hashOf(old))
      .returning('id')
      .execute();
    return changed.length > 0;
  }

  /** For the host, who needs no old secret. */
  async setSecret(id: string, secret: string): Promise<void> {
    await this.#database
      .updateTable('players')
      .set({ secret: hashOf(secret), generation: sql`generation + 1` })
      .where('id', '=', id)
      .execute();
  }

  /** A player has one link, so this ends the one before. */
  async setLink(player: string, token: string, sealed: string, until: number): Promise<void> {
    const link = { token: hashOf(token), sealed, until, used_with: null };
    await this.#database
      .insertInto('name_links')
      .values({ player, ...link })
      .onConflict((clash) => clash.column('player').doUpdateSet(link))
      .execute();
  }

  /** The sealed secret, for the first key that asks and for no other. */
  async useLink(token: string, key: string, now: number): Promise<string | undefined> {
    const link = await this.#database
      .updateTable('name_links')
      .set({ used_with: hashOf(key) })
      .where('token', '=', hashOf(token))
      .where('until', '>', now)
      .where((row) => row.or([row('used_with', 'is', null), row('used_with', '=', hashOf(key))]))
      .returning('sealed')
      .executeTakeFirst();
    return link?.sealed;
  }

  /** With their ratings and results. Their opponents keep theirs. */
  remove(id: string): Promise<void> {
    return this.#database.transaction().execute(async (database) => {
      await database.deleteFrom('players').where('id', '=', id).execute();
      await database.deleteFrom('name_links').where('player', '=', id).execute();
      await database.deleteFrom('ratings').where('player', '=', id).execute();
      await database.deleteFrom('results').where('player', '=', id).execute();
    });
  }

  async #find(column: 'id' | 'secret' | 'name_key' | 'made_with', value: string): Promise<Member | undefined> {
    const row = await this.#database.selectFrom('players').select(SHOWN).where(column, '=', value).executeTakeFirst();
    return row && memberOf(row);
  }
}
