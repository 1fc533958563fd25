import { type Command, Option } from 'commander';
import type { OnlineClient } from '../../play/online/client.js';
import { KnownTournaments } from '../../play/online/known-tournaments.js';
import { hasCode } from '../../play/online/server-api.js';
import { isLoopback, makeLink, makeTournamentLink } from '../../protocol/links.js';
import { NAME_LENGTH, readName } from '../../protocol/names.js';
import { codeOf, makeNameLink, parseNameLink, readCode } from '../../protocol/secret.js';
import type { HeldName } from '../../storage/online.js';
import { openInputLines } from '../../terminal/input-lines.js';
import { labelOf } from '../../terminal/members.js';
import { drawQrCode } from '../../terminal/qr-code.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { ratingsTable, unfinishedGames } from '../../terminal/reports/club.js';
import { printable } from '../../terminal/text.js';
import { t } from '../../words/terminal.js';
import { confirm } from '../ask-first.js';
import { addClubFlags, type ClubFlags, commandFor, quoted } from '../club-flags.js';
import { addPaletteFlags } from '../flags.js';
import { openNamedClient, requireSaved, wordLapse } from '../online-client.js';
import { COMMAND, print, printJson, UsageError } from '../output.js';
import { readPages } from '../pages.js';

interface NameFlags extends ClubFlags, PaletteFlags {
  readonly code?: boolean;
  readonly use?: string | true;
  readonly replaceCode?: boolean;
  readonly remove?: boolean;
  readonly forget?: boolean;
  readonly bot?: string | true;
  readonly yes?: boolean;
  /** Whether `server` was typed, and is not just the default. */
  readonly serverGiven: boolean;
}

/** Far more unfinished games than anyone reads through. */
const MOST_GAMES = 1000;

const EXAMPLES = `
Examples:
  battleship name Ada --server URL     take a name, or change yours
  battleship name                      see your ratings and unfinished games
  battleship name --code               carry it to another device…
  battleship name --use                …and enter its code there
  battleship name Deep --bot           take a name for a bot
  battleship name --bot Deep --code    any of this, for that bot`;

const TASKS = [
  ['--code', 'show the code, link and QR code for another device'],
  ['--use [code]', 'take up a code or link (default: from standard input)'],
  ['--replace-code', 'make a new code; the old one stops working everywhere'],
  ['--remove', 'remove the name and its ratings from the server'],
  ['--forget', 'sign out: forget the name and its seats on this computer'],
];

export function define(command: Command): void {
  command.description('take, show, carry or remove your name on a server').argument('[name]', 'the name to take');
  const tasks = TASKS.map(([flag, meaning]) => new Option(flag, meaning));
  for (const task of tasks) {
    const others = tasks.filter((other) => other !== task).map((other) => other.attributeName());
    command.addOption(task.conflicts(others));
  }
  command.option('--bot [name]', 'a bot’s name instead of yours').option('--yes', 'go ahead without asking');
  addPaletteFlags(addClubFlags(command))
    .addHelpText('after', EXAMPLES)
    .action(async (name: string | undefined, flags: NameFlags) => {
      const serverGiven = command.getOptionValueSource('server') === 'cli';
      await runName(name, { ...flags, serverGiven });
    });
}

async function runName(typed: string | undefined, flags: NameFlags): Promise<void> {
  const { code, use, replaceCode: replace, remove, forget } = flags;
  if (typed !== undefined && (code ?? use ?? replace ?? remove ?? forget) !== undefined)
    throw new UsageError(t.oneThing);
  if (use !== undefined) return useCode(use === true ? await askForCode() : use, flags);
  const bot = flags.bot === true ? typed : flags.bot;
  if (flags.bot === true && bot === undefined) throw new UsageError(t.whichBot);
  const client = await openNamedClient(flags.server, bot);
  try {
    // Forgetting needs no server.
    if (!forget) await client.name.resume();
    if (typed !== undefined) await takeName(client, typed, flags);
    else if (code || replace) await showCode(client, flags);
    else if (remove || forget) await dropName(client, flags);
    else await showName(client, flags);
  } catch (error) {
    throw hasCode(error, 'wrong-secret') ? new Error(wordLapse(client.name, flags.server)) : error;
  }
}

async function showName(client: OnlineClient, flags: NameFlags): Promise<void> {
  const { name } = client;
  const { server } = flags;
  const bots = name.bot === undefined ? name.bots : [];
  const botLines = bots.length > 0 ? ['', t.botsHere(t.format.list(bots.map((name) => labelOf({ name }))))] : [];
  if (name.bot === undefined && !name.held)
    return report(flags, { name: null, bots }, [t.nameless(server, commandFor('name', { server })), ...botLines]);

  heldBy(client);
  const { whole: me } = await readPages((after) => name.me(after), ['games'], MOST_GAMES);
  const linkTo = (id: string): string => makeLink(server, id);
  const games = me.games.map((game) => ({ ...game, link: linkTo(game.id) }));
  const gameLines = games.length > 0 ? [t.unfinishedGames, ...unfinishedGames(games, linkTo)] : [t.noneUnfinished];
  const lines = [t.nameOn(labelOf(me), server), '', ...ratingsTable(me), '', ...gameLines, ...botLines];
  report(flags, { ...me, games, next: undefined, bots }, lines);
}

async function takeName(client: OnlineClient, typed: string, flags: NameFlags): Promise<void> {
  const { name } = client;
  const wanted = readName(typed);
  if (!wanted) throw new UsageError(t.badName(...NAME_LENGTH));
  const renaming = typeof flags.bot === 'string' && flags.bot !== typed ? heldBy(client) : name.held;
  requireSaved(await (renaming ? name.rename(wanted) : name.take(wanted)), name);
  reportName(client, flags, renaming ? [] : [t.keepCode(commandFor('name', { server: flags.server, bot: name.bot }))]);
}

async function showCode(client: OnlineClient, flags: NameFlags): Promise<void> {
  heldBy(client);
  if (flags.replaceCode) await confirm(t.name.replaceSure, flags);
  const address = await client.api.publicAddress();
  // A code that no longer works is not shown.
  if (flags.replaceCode) requireSaved(await client.name.replaceCode(), client.name);
  else await client.name.me();
  const link = makeNameLink(address, await client.name.newLink());
  const { id, name, secret } = heldBy(client);
  const code = codeOf(secret);
  report(flags, { id, name, code, link }, [
    ...(flags.replaceCode ? [t.replaced] : []),
    t.codeFor(labelFor(client), code),
    t.openOrType(`${COMMAND} name --use`),
    printable(link),
    t.name.linkLife,
    ...(isLoopback(link) ? [t.loopbackLink] : drawQrCode(link, choosePalette(flags))),
    t.name.warning,
  ]);
}

async function dropName(client: OnlineClient, flags: NameFlags): Promise<void> {
  const { name, secret } = heldBy(client);
  const label = labelFor(client);
  if (flags.remove) {
    await confirm(`${label}: ${t.name.removeSure}`, flags);
    requireSaved(await client.name.remove(), client.name);
    return report(flags, { removed: name }, [t.removed(label)]);
  }
  const asking = !flags.yes && !flags.json && process.stdin.isTTY;
  if (asking) print([t.codeFor(label, codeOf(secret)), ...(client.name.bot === undefined ? [t.name.signOutSure] : [])]);
  const organised = client.name.bot === undefined ? await organiserLinks(client) : [];
  if (asking && organised.length > 0) print([t.tournamentCommand.signingOut, ...organised.map(printable)]);
  // A script that says to forget a refused code needs no --yes, unless more would go with it.
  if (asking || (!flags.yes && (organised.length > 0 || !(await client.name.hasLapsed()))))
    await confirm(t.forgetSure(label), flags);
  // These seats are the user's, not a bot's.
  requireSaved(await (client.name.bot === undefined ? client.signOut() : client.name.forget()), client.name);
  report(flags, { forgotten: name }, [t.forgotten(label)]);
}

async function organiserLinks(client: OnlineClient): Promise<string[]> {
  const known = new KnownTournaments(client);
  await known.load();
  const running = known.list.filter(({ organises, phase }) => organises && phase !== 'over');
  return running.map(({ id }) => makeTournamentLink(client.api.server, id, known.get(id)?.token));
}

/** A bot's code is kept as a bot's, beside the user's own name. */
async function useCode(text: string, flags: NameFlags): Promise<void> {
  const { server, pass } = readEntry(text, flags);
  const own = await openNamedClient(server);
  const found = await own.name.lookUp(pass).catch((error: unknown) => {
    throw hasCode(error, 'wrong-secret') ? new Error(t.deadCode) : error;
  });
  if (flags.bot && !found.bot) throw new Error(t.notABot(labelOf(found)));
  const client = found.bot ? await openNamedClient(server, found.name) : own;
  if (client.name.displacedBy(found))
    await confirm(`${t.name.adopt(labelOf(found))} ${t.name.forgets(labelFor(client))}`, flags);
  requireSaved(await client.name.keep(found), client.name);
  reportName(client, { ...flags, server }, server === flags.server ? [] : [t.useServer(server)]);
}

/** A link names its server, and its secret is sent to no other. */
function readEntry(text: string, { server, serverGiven }: NameFlags): { server: string; pass: string } {
  const linked = parseNameLink(text);
  if (linked && serverGiven && linked.server !== server) throw new UsageError(t.otherServer(linked.server));
  if (linked) return linked;
  const pass = readCode(text);
  if (!pass) throw new Error(t.name.badCode);
  return { server, pass };
}

async function askForCode(): Promise<string> {
  if (process.stdin.isTTY) process.stderr.write(t.askCode);
  const lines = openInputLines();
  try {
    for await (const line of lines) if (line.trim()) return line;
    return '';
  } finally {
    lines.close();
    // A pipe that stays open would keep the process alive.
    if (!process.stdin.isTTY) process.stdin.destroy();
  }
}

/** For a task that needs a name. */
function heldBy({ name: { held, bot }, api: { server } }: OnlineClient): HeldName {
  if (held) return held;
  const command = commandFor('name', { server });
  throw new Error(
    bot === undefined ? t.nameless(server, command) : t.noSuchBot(bot, `${command} ${quoted(bot)} --bot`),
  );
}

function labelFor(client: OnlineClient): string {
  return labelOf({ name: heldBy(client).name, bot: client.name.bot === undefined ? undefined : true });
}

function reportName(client: OnlineClient, flags: NameFlags, advice: readonly string[]): void {
  const { id, name } = heldBy(client);
  const news =
    client.name.bot === undefined ? `${t.name.playingAs(labelOf({ name }))}.` : t.botNamed(labelOf({ name }));
  report(flags, { id, name }, [news, ...advice]);
}

function report({ server, json }: NameFlags, data: object, lines: readonly string[]): void {
  if (json) printJson({ server, ...data });
  else print(lines);
}
