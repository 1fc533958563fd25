import { defaultDatabase } from '../../../disk/data-folder.js';
import type { Member } from '../../../protocol/club.js';
import { NAME_LENGTH, readName } from '../../../protocol/names.js';
import type { Players } from '../../../server/store/players.js';
import { labelOf } from '../../../terminal/members.js';
import { c } from '../../../words/en/club-terminal.js';
import { print, printJson, UsageError } from '../../output.js';
import { withPlayers } from './database.js';

export interface PlayersFlags {
  readonly rename?: string;
  readonly remove?: boolean;
  readonly database?: string;
  readonly limit: number;
  readonly json?: boolean;
}

export async function managePlayers(text: string | undefined, flags: PlayersFlags): Promise<void> {
  const { rename, remove, database = defaultDatabase() } = flags;
  if (rename === undefined && !remove) return withPlayers(database, (players) => list(players, text ?? '', flags));
  if (text === undefined) throw new UsageError(c.whichPlayer);
  const name = rename === undefined ? undefined : readName(rename);
  if (!remove && !name) throw new UsageError(c.badName(...NAME_LENGTH));
  await withPlayers(database, async (players) => {
    // The id comes first, or a player could take another's id as a name, and stand in their way.
    const member = (await players.withId(text)) ?? (await players.named(text));
    if (!member) throw new Error(c.noPlayerCalled(text));
    await (name ? renamePlayer(players, member, name, flags) : removePlayer(players, member, flags));
  });
}

async function list(players: Players, text: string, { limit, json }: PlayersFlags): Promise<void> {
  const identified = await players.withId(text);
  const found = identified ? [identified] : await players.search(text, limit + 1);
  const shown = found.slice(0, limit);
  const more = found.length > limit;
  if (json) return printJson({ players: shown, more });
  if (shown.length === 0) return print([c.noPlayers]);
  print([...shown.map((member) => `${member.id}  ${labelOf(member)}`), ...(more ? [c.unlisted(limit)] : [])]);
}

async function renamePlayer(players: Players, member: Member, name: string, { json }: PlayersFlags): Promise<void> {
  if (!(await players.rename(member.id, name))) throw new Error(c.nameInUse(name));
  if (json) printJson({ ...member, name, was: member.name });
  else print([c.renamed(labelOf(member), labelOf({ name }))]);
}

async function removePlayer(players: Players, member: Member, { json }: PlayersFlags): Promise<void> {
  await players.remove(member.id);
  if (json) printJson({ ...member, removed: true });
  else print([c.removed(labelOf(member))]);
}
