import { makeLink } from '../../../protocol/links.js';
import { NAME_LENGTH, readName } from '../../../protocol/names.js';
import { labelOf } from '../../../terminal/members.js';
import { ratingsTable, unfinishedGames } from '../../../terminal/reports/club.js';
import { c } from '../../../words/en/club-terminal.js';
import { t } from '../../../words/en/terminal.js';
import { commandFor } from '../../club-flags.js';
import { UsageError } from '../../output.js';
import { readPages } from '../../pages.js';
import { replaceCode, showCode, useCode } from './carry.js';
import { Desk, type NameFlags } from './desk.js';

/** Far more unfinished games than anyone reads through. */
const MOST_GAMES = 1000;

export async function runName(typed: string | undefined, flags: NameFlags): Promise<void> {
  const { code, use, replaceCode: replace, remove, forget } = flags;
  if (typed !== undefined && (code ?? use ?? replace ?? remove ?? forget) !== undefined)
    throw new UsageError(c.oneThing);
  if (use !== undefined) return useCode(use, flags);
  const bot = flags.bot === true ? typed : flags.bot;
  if (flags.bot === true && bot === undefined) throw new UsageError(c.whichBot);
  const desk = new Desk(flags, bot);
  if (typed !== undefined) return takeName(desk, typed);
  if (code) return showCode(desk);
  if (replace) return replaceCode(desk);
  if (remove) return removeName(desk);
  return forget ? forgetName(desk) : showName(desk);
}

async function showName(desk: Desk): Promise<void> {
  const { store, club } = desk;
  const { server } = store;
  const bots = store.bot === undefined ? store.bots() : [];
  const botLines = bots.length > 0 ? ['', c.botsHere(t.format.list(bots.map((name) => labelOf({ name }))))] : [];
  if (store.bot === undefined && !store.get())
    return desk.report({ name: null, bots }, [c.nameless(server, commandFor('name', store)), ...botLines]);

  const held = desk.held();
  const { whole: me } = await readPages((after) => club.me(held.secret, after), ['games'], MOST_GAMES);
  // It may have been changed on another device, or by the host.
  if (me.name !== held.name) store.keep({ ...desk.held(), name: me.name });
  const rows = me.games;
  const linkTo = (id: string): string => makeLink(server, id);
  const games = rows.length > 0 ? [c.unfinished, ...unfinishedGames(rows, linkTo)] : [c.noneUnfinished];
  desk.report({ ...me, games: rows.map((game) => ({ ...game, link: linkTo(game.id) })), next: undefined, bots }, [
    c.nameOn(labelOf(me), server),
    '',
    ...ratingsTable(me),
    '',
    ...games,
    ...botLines,
  ]);
}

async function takeName(desk: Desk, typed: string): Promise<void> {
  const { store, club, flags } = desk;
  const wanted = readName(typed);
  if (!wanted) throw new UsageError(c.badName(...NAME_LENGTH));
  const isBot = store.bot !== undefined;
  const held = typeof flags.bot === 'string' && flags.bot !== typed ? desk.held() : store.get();
  const { id, name } = await store.keepNew(async () =>
    held ? { ...held, name: (await club.rename(wanted)).name } : club.takeName(wanted, isBot),
  );
  const news = isBot ? c.botNamed(labelOf({ name })) : `${t.name.playingAs(labelOf({ name }))}.`;
  const advice = held ? [] : [c.keepCode(commandFor('name', store))];
  desk.report({ id, name }, [news, ...advice]);
}

async function removeName(desk: Desk): Promise<void> {
  const held = desk.held();
  await desk.confirm(`${desk.label(held)}: ${t.name.removeSure}`);
  await desk.club.removeName();
  desk.store.forget();
  desk.report({ removed: held.name }, [c.removed(desk.label(held))]);
}

async function forgetName(desk: Desk): Promise<void> {
  const held = desk.held();
  if (!desk.flags.yes && !(await desk.hasLapsed())) await desk.confirm(c.forgetSure(desk.label(held)));
  desk.store.forget();
  desk.report({ forgotten: held.name }, [c.forgotten(desk.label(held))]);
}
