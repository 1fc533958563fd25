import { ClubApi } from '../../../play/club-api.js';
import type { LobbyView } from '../../../protocol/club.js';
import { makeLink } from '../../../protocol/links.js';
import { canRedraw } from '../../../terminal/render/open-renderer.js';
import { choosePalette, type PaletteFlags } from '../../../terminal/render/palette.js';
import { challengeRow, INDENT, listedGameRow, withNotes } from '../../../terminal/reports/club.js';
import { c } from '../../../words/en/club-terminal.js';
import { t } from '../../../words/en/terminal.js';
import { type ClubFlags, commandFor, quoted } from '../../club-flags.js';
import { COMMAND, print, printJson } from '../../output.js';
import { readPages } from '../../pages.js';
import { apiFor } from '../../server-client.js';
import { ownIdOn } from './own-id.js';

export interface LobbyFlags extends ClubFlags, PaletteFlags {
  readonly list?: boolean;
  readonly plain?: boolean;
  readonly limit: number;
}

export async function showLobby(flags: LobbyFlags): Promise<void> {
  const { server, limit } = flags;
  const club = new ClubApi(await apiFor(server));
  if (canRedraw() && !flags.json && !flags.list && !flags.plain) {
    // Asked for first, so that a wrong address is an error and not an endless wait for a socket.
    const view = await club.lobby();
    return (await import('./live.js')).chooseInLobby(view, flags);
  }
  const { whole, more } = await readPages((after) => club.lobby(after), ['challenges', 'games'], limit);
  if (!flags.json) return print([...listOf(whole, flags), ...(more ? ['', c.unlisted(limit)] : [])]);
  const linked = (game: { id: string }): object => ({ ...game, link: makeLink(server, game.id) });
  printJson({ challenges: whole.challenges.map(linked), games: whole.games.map(linked), more });
}

function listOf({ challenges, games }: LobbyView, flags: LobbyFlags): string[] {
  const { bold } = choosePalette(flags);
  const ownId = ownIdOn(flags.server);
  const visit = (id: string): string => `${COMMAND} online ${quoted(makeLink(flags.server, id))}`;
  const open = withNotes(
    challenges.map((challenge) => challengeRow(challenge, ownId)),
    challenges.map(({ id, host }) => (host && host.id === ownId ? t.comeBack(visit(id)) : c.accept(visit(id)))),
  );
  const running = withNotes(
    games.map(listedGameRow),
    games.map(({ id }) => c.watch(`${visit(id)} --watch`)),
  );
  const offers = [
    t.club.empty,
    c.offerMachine(COMMAND),
    c.offerChallenge(`${commandFor('online', flags)} --challenge`),
  ];
  return [
    bold(t.club.challenges),
    ...(open.length > 0 ? open : offers.map((line) => INDENT + line)),
    '',
    bold(t.club.games),
    ...(running.length > 0 ? running : [INDENT + c.noGames]),
  ];
}
