import { OnlineTournament } from '../../../play/online/tournament.js';
import type { OnlineClient } from '../../../play/online/client.js';
import { hasCode, ServerApi } from '../../../play/online/server-api.js';
import type { Situation } from '../../../play/online/tournament-situation.js';
import { labelOf } from '../../../terminal/members.js';
import {
  headline,
  ownResult,
  standingsReport,
  termsLine,
  wordSituation,
} from '../../../terminal/reports/tournament.js';
import { t } from '../../../words/terminal.js';
import { confirm } from '../../ask-first.js';
import { quoted } from '../../club-flags.js';
import { openNamedClient, wordLapse } from '../../online-client.js';
import { print, warn } from '../../output.js';
import { exitOnSignals } from '../../signals.js';
import { checkBotFlags, type SeatFlags } from '../online/flags.js';
import { patiently } from '../online/patiently.js';
import { commandOn, readLink } from './link.js';
import { botPlayer, NEVER, personPlayer, type Attendee } from './players.js';

/** Seats a person or a bot for a whole tournament. Run again, it goes on from wherever the tournament is. */
export async function attend(link: string, flags: SeatFlags): Promise<void> {
  const { server, id, token } = readLink(link);
  checkBotFlags(flags);
  // A signal resigns nothing, so that the player can come back.
  exitOnSignals();
  // A server that has never answered is more likely a wrong address than a restart.
  await patiently(() => new ServerApi(server).publicAddress(), NEVER, ['too-many']);
  const client = await openNamedClient(server, flags.bot || flags.level ? flags.name : undefined);
  const preview = new OnlineTournament(client, id);
  const view = await patiently(() => preview.look(token), NEVER);
  print([headline(view), termsLine(view)]);
  // Known before a name is taken for nothing.
  const { code } = preview.situation!;
  if (code === 'over') return print(ending(preview));
  if (code === 'full') throw new Error(t.tournament.errors.full);
  if (code === 'watching') throw new Error(`${t.tournament.closed} ${t.toWatch(commandOn('show', client, id))}`);

  const player = await (flags.bot || flags.level ? botPlayer(server, view.rules, flags) : personPlayer(client, flags));
  const tournament = new OnlineTournament(player.client, id);
  try {
    // It is asked of those who are in already too, as that finds out a code that no longer works.
    await patiently(() => (code === 'withdrawn' ? Promise.resolve() : tournament.join()), NEVER);
    await tournament.open();
    await stay(tournament, player);
  } catch (error) {
    await explainLapse(error, player.client);
  } finally {
    tournament.close();
    player.close();
  }
}

export async function withdraw(link: string, flags: { name?: string; yes?: boolean }): Promise<void> {
  const { server, id } = readLink(link);
  const asBot = await openNamedClient(server, flags.name);
  const own = await openNamedClient(server);
  const client = flags.name !== undefined && own.name.held?.name !== flags.name ? asBot : own;
  const tournament = new OnlineTournament(client, id);
  await tournament.look();
  const standing = tournament.situation?.standing;
  if (!standing) throw new Error(t.tournamentCommand.notIn(flags.name));
  await confirm(`${labelOf(standing)}: ${t.tournament.withdrawSure}`, flags);
  await tournament.withdraw().catch((error: unknown) => explainLapse(error, client));
  print([t.tournamentCommand.withdrew(labelOf(standing))]);
}

async function stay(tournament: OnlineTournament, player: Attendee): Promise<void> {
  const { client } = player;
  const { bot } = client.name;
  const again =
    bot === undefined ? t.comeBack(commandOn('play', client, tournament.id)) : t.tournamentCommand.botComesBack;
  const leaving = commandOn('withdraw', client, tournament.id) + (bot === undefined ? '' : ` --name ${quoted(bot)}`);
  function farewell(): void {
    const { code, standing } = tournament.situation ?? {};
    if (code !== 'over' && standing && !standing.out)
      [t.tournamentCommand.stillIn, again, t.tournamentCommand.toWithdraw(leaving)].forEach(warn);
  }
  process.once('exit', farewell);
  let said = '';
  let result: string | undefined;
  for (;;) {
    await tournament.until(() => tournament.situation !== undefined);
    const situation = tournament.situation!;
    if (!situation.standing || situation.code === 'over' || situation.code === 'withdrawn')
      return print(ending(tournament));
    const news = newsOf(tournament, situation);
    if (news !== said) print([news]);
    said = news;
    if (situation.code !== 'game') {
      const changed = tournament.until(() => newsOf(tournament, tournament.situation!) !== news);
      if ((await player.wait(tournament, changed)) === 'leave') return;
      continue;
    }
    const { game, standing } = situation;
    const ended = tournament.until(() => tournament.situation?.code !== 'game' || tournament.situation.game !== game);
    // A failure is met below, once the game's screen is given back.
    ended.catch(() => undefined);
    if ((await player.play(game, result ? `${result} · ${news}` : news)) === 'leave') return;
    await ended;
    result = ownResult(tournament.view.value!, game, standing.id);
    if (result) print([result]);
  }
}

function newsOf(tournament: OnlineTournament, situation: Situation): string {
  return tournament.lost.value && situation.code !== 'game' && situation.code !== 'over'
    ? t.tableNews.reconnecting
    : wordSituation(tournament.view.value!, situation);
}

function ending({ view, situation }: OnlineTournament): string[] {
  const table = view.value!.phase === 'open' ? [] : ['', ...standingsReport(view.value!), ''];
  return [...table, wordSituation(view.value!, situation!)];
}

async function explainLapse(error: unknown, { name, api }: OnlineClient): Promise<never> {
  const lapsed = hasCode(error, 'wrong-secret', 'wrong-token') && (await name.hasLapsed());
  throw lapsed ? new Error(wordLapse(name, api.server)) : error;
}
