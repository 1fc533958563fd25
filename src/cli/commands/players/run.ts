import type { Kysely } from 'kysely';
import { statSync } from 'node:fs';
import type { Member } from '../../../protocol/club.js';
import { NAME_LENGTH, readName } from '../../../protocol/names.js';
import { codeOf } from '../../../protocol/secret.js';
import { newSecret } from '../../../server/secrets.js';
import { isPostgres, withoutPassword } from '../../../server/store/open-store.js';
import type { Players } from '../../../server/store/players.js';
import { SCHEMA_VERSION, type Tables, versionOf } from '../../../server/store/schema.js';
import { Store } from '../../../server/store/store.js';
import { defaultDatabase } from '../../../storage/node/data-folder.js';
import { labelOf } from '../../../terminal/members.js';
import { t } from '../../../words/terminal.js';
import { askFirst } from '../../ask-first.js';
import { print, printJson, UsageError, warn } from '../../output.js';

export interface PlayersFlags {
  readonly rename?: string;
  readonly remove?: boolean;
  readonly yes?: boolean;
  readonly newCode?: boolean;
  readonly database?: string;
  readonly limit: number;
  readonly json?: boolean;
}

export async function managePlayers(text: string | undefined, flags: PlayersFlags): Promise<void> {
  const { rename, remove, newCode, database = defaultDatabase() } = flags;
  const changing = rename !== undefined || remove || newCode;
  if (!changing) return withStore(database, ({ players }) => list(players, text ?? '', flags));
  if (text === undefined) throw new UsageError(t.whichPlayer);
  const name = rename === undefined ? undefined : readName(rename);
  if (rename !== undefined && !name) throw new UsageError(t.badName(...NAME_LENGTH));
  await withStore(database, async (store) => {
    const { players } = store;
    const member = await players.withIdOrName(text);
    if (!member) throw new Error(t.noPlayerCalled(text));
    if (name) return renamePlayer(players, member, name, flags);
    if (newCode) await giveNewCode(players, member, flags);
    else await removePlayer(players, member, flags);
    await store.shutOut(member.id);
  });
}

async function list(players: Players, text: string, { limit, json }: PlayersFlags): Promise<void> {
  const identified = await players.withId(text);
  const found = identified ? [identified] : await players.search(text, limit + 1);
  const shown = found.slice(0, limit);
  const more = found.length > limit;
  if (json) return printJson({ players: shown, more });
  if (shown.length === 0) return print([t.noPlayers]);
  print([...shown.map((member) => `${member.id}  ${labelOf(member)}`), ...(more ? [t.unlisted(limit)] : [])]);
}

async function renamePlayer(players: Players, member: Member, name: string, { json }: PlayersFlags): Promise<void> {
  if (!(await players.rename(member.id, name))) throw new Error(t.nameInUse(name));
  if (json) printJson({ ...member, name, was: member.name });
  else print([t.renamed(labelOf(member), labelOf({ name }))]);
}

/** There is no link, since a database does not know its server's address. */
async function giveNewCode(players: Players, member: Member, { json }: PlayersFlags): Promise<void> {
  const secret = newSecret();
  await players.setSecret(member.id, secret);
  const code = codeOf(secret);
  if (json) printJson({ ...member, code });
  else print([t.replaced, t.codeFor(labelOf(member), code), t.handOver]);
}

async function removePlayer(players: Players, member: Member, { json, yes }: PlayersFlags): Promise<void> {
  if (!yes) await askFirst(`${labelOf(member)}: ${t.name.removeSure}`);
  await players.remove(member.id);
  if (json) printJson({ ...member, removed: true });
  else print([t.removed(labelOf(member))]);
}

/** Unlike a server, this neither makes a database nor upgrades one: older nodes may still be running on it. */
async function withStore(where: string, work: (store: Store) => Promise<void>): Promise<void> {
  const database = await connect(where);
  try {
    await checkVersion(database, where);
    await work(new Store(database));
  } finally {
    await database.destroy();
  }
}

async function connect(where: string): Promise<Kysely<Tables>> {
  if (isPostgres(where)) return (await import('../../../server/store/postgres.js')).openPostgres(where, warn);
  if (where.includes('://')) throw new UsageError(t.whichDatabase);
  const facts = statSync(where, { throwIfNoEntry: false });
  if (!facts?.isFile() || facts.size === 0) throw new Error(`${where}: no such database`);
  return (await import('../../../server/store/sqlite.js')).openSqlite(where);
}

async function checkVersion(database: Kysely<Tables>, where: string): Promise<void> {
  const shown = withoutPassword(where);
  const version = await versionOf(database).catch((error: NodeJS.ErrnoException) => {
    throw new Error(t.unreadable(shown, error.message || String(error.code)), { cause: error });
  });
  if (version < SCHEMA_VERSION) throw new Error(t.olderDatabase(shown));
  if (version > SCHEMA_VERSION) throw new Error(t.newerDatabase(shown));
}
