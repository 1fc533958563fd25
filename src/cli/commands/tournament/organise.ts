import { KnownTournaments } from '../../../play/online/known-tournaments.js';
import { OnlineTournament } from '../../../play/online/tournament.js';
import { isLoopback } from '../../../protocol/links.js';
import { nameKey } from '../../../protocol/names.js';
import { opponentIn } from '../../../protocol/tournament-games.js';
import type { Standing, Tournament, TournamentAction, TournamentFormat } from '../../../protocol/tournaments.js';
import { labelOf } from '../../../terminal/members.js';
import { drawQrCode } from '../../../terminal/qr-code.js';
import { choosePalette, type PaletteFlags } from '../../../terminal/render/palette.js';
import { headline, wordAction } from '../../../terminal/reports/tournament.js';
import { printable } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';
import { confirm } from '../../ask-first.js';
import type { ClubFlags } from '../../club-flags.js';
import { type RuleFlags, rulesFrom } from '../../flags.js';
import { openClient } from '../../online-client.js';
import { explain, print, printJson, UsageError, warn } from '../../output.js';
import { store } from '../../store.js';
import { commandOn, type Linked, lookUp, readLink } from './link.js';

export const RESULTS = ['win', 'loss', 'draw', 'both-lose'] as const;

interface MakeFlags extends ClubFlags, RuleFlags, PaletteFlags {
  readonly format: TournamentFormat;
  readonly rounds?: number;
  readonly clock?: number;
}

interface AskingFlags {
  readonly yes?: boolean;
}

export async function make(name: string, flags: MakeFlags): Promise<void> {
  const { server, format, rounds, clock } = flags;
  if (rounds && format !== 'swiss') throw new UsageError(t.tournamentCommand.roundsForSwiss);
  const rules = rulesFrom(flags);
  const client = await openClient(server);
  await client.findServer();
  const known = new KnownTournaments(client);
  const id = await known.make({ name, format, rules, rounds, clock });
  if (store.unsaved.value) warn(t.tournamentCommand.tokenNotKept(explain(store.unsaved.value.cause)));
  const tournament = new OnlineTournament(client, id);
  const { link, organiserLink } = tournament;
  if (flags.json) printJson({ id, link, organiserLink, token: known.get(id)?.token });
  else print(invitation({ client, tournament }, name, flags));
}

export async function showLinks(link: string, flags: PaletteFlags): Promise<void> {
  const linked = await lookUp(link);
  await linked.client.findServer();
  print(invitation(linked, linked.view.name, flags));
}

/** The room's part comes last, so that it fills a small window and the organiser's link scrolls away. */
function invitation({ client, tournament }: Omit<Linked, 'view'>, name: string, flags: PaletteFlags): string[] {
  const { id, link, organiserLink } = tournament;
  const own = organiserLink
    ? [t.tournamentCommand.ownLink, organiserLink, t.tournamentCommand.toStart(commandOn('start', client, id)), '']
    : [];
  return [
    ...[...own, t.tournamentCommand.projector(`${link}/screen`), t.tournamentCommand.playersLink(name), link].map(
      printable,
    ),
    ...(isLoopback(link) ? [t.loopbackLink] : drawQrCode(link, choosePalette(flags))),
  ];
}

export async function steer(link: string, type: 'start' | 'pause' | 'resume'): Promise<void> {
  await act(await asOrganiser(link), { type });
}

export async function end(link: string, flags: AskingFlags): Promise<void> {
  const linked = await asOrganiser(link);
  await confirm(t.tournament.endSure, flags);
  await act(linked, { type: 'end' });
}

export async function remove(link: string, name: string, flags: AskingFlags): Promise<void> {
  const linked = await asOrganiser(link);
  const player = findPlayer(linked.view, name);
  await confirm(t.tournament.removeSure(labelOf(player)), flags);
  await act(linked, { type: 'remove', player: player.id });
}

export async function settle(link: string, name: string, result: (typeof RESULTS)[number]): Promise<void> {
  const linked = await asOrganiser(link);
  const player = findPlayer(linked.view, name);
  const own = linked.view.rounds.flatMap(({ games }) => games).filter(({ players }) => players.includes(player.id));
  const { unanswered } = linked.tournament;
  // After a lost answer the player may have a new game, which is not the one that is meant.
  const meant = own.find(({ id }) => unanswered?.type === 'settle' && id === unanswered.game);
  const game = meant ?? own.find(({ over }) => !over);
  if (!game) throw new Error(t.tournamentCommand.notPlaying(labelOf(player)));
  const winner = { win: player.id, loss: opponentIn(game, player.id), draw: null, 'both-lose': null }[result];
  await act(linked, { type: 'settle', game: game.id, winner, ...(result === 'draw' && { drawn: true }) });
}

/** It needs no server. */
export async function forget(link: string, flags: AskingFlags): Promise<void> {
  const { server, id } = readLink(link);
  const known = new KnownTournaments(await openClient(server));
  await known.load();
  const held = known.get(id);
  if (!held) throw new Error(t.tournamentCommand.notKnown);
  if (held.token) await confirm(t.tournamentCommand.forgetSure(held.name), flags);
  const saved = await known.forget(id);
  if (!saved.ok) throw new Error(explain(saved.refusal.cause));
  print([printable(t.forgotten(held.name))]);
}

async function asOrganiser(link: string): Promise<Linked> {
  const linked = await lookUp(link);
  if (!linked.tournament.organiserLink) throw new Error(t.tournamentCommand.notOrganiser);
  return linked;
}

async function act({ tournament, view }: Linked, action: TournamentAction): Promise<void> {
  await tournament.act(action);
  // Worded from before, as a player who is removed before the start leaves no row.
  print([`${wordAction(view, action)}.`, headline(tournament.view.value ?? view)]);
}

function findPlayer({ standings }: Tournament, text: string): Standing {
  const player = standings.find(({ id, name }) => id === text || nameKey(name) === nameKey(text));
  if (!player) throw new Error(t.tournamentCommand.noEntrant(text));
  return player;
}
