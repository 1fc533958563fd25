import { effect } from '@preact/signals-core';
import { Command } from 'commander';
import { PRESET_NAMES, PRESETS } from '../../game/rules.js';
import type { OnlineClient } from '../../play/online/client.js';
import { isOwn, Lobby } from '../../play/online/lobby.js';
import type { LobbyView } from '../../protocol/club.js';
import { makeLink } from '../../protocol/links.js';
import { type LobbyChoice, LobbyScreen } from '../../terminal/lobby-screen.js';
import { choose } from '../../terminal/menu.js';
import { canRedraw } from '../../terminal/render/open-renderer.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { challengeRow, INDENT, listedGameRow, withNotes } from '../../terminal/reports/club.js';
import { rulesLine } from '../../terminal/text.js';
import { t } from '../../words/terminal.js';
import { addClubFlags, type ClubFlags, commandFor, quoted } from '../club-flags.js';
import { addPaletteFlags, wholeNumber } from '../flags.js';
import { missedResults, namesTrouble, openClient } from '../online-client.js';
import { COMMAND, print, printJson, warn } from '../output.js';
import { readPages } from '../pages.js';
import { exitOnSignals } from '../signals.js';

const EXAMPLES = `
On a terminal the list is live, and Enter takes you to a game.

Examples:
  battleship lobby --server URL
  battleship lobby --list --limit 5`;

export function define(command: Command): void {
  addClubFlags(command.description('see a server’s open challenges and games to watch'))
    .option('--list', 'print the list once, with what to type for each')
    .option('--plain', 'the same, for screen readers')
    .option('--limit <N>', 'the most to print of each kind', wholeNumber(1, 1000), 50);
  addPaletteFlags(command).addHelpText('after', EXAMPLES).action(showLobby);
}

interface LobbyFlags extends ClubFlags, PaletteFlags {
  readonly list?: boolean;
  readonly plain?: boolean;
  readonly limit: number;
}

async function showLobby(flags: LobbyFlags): Promise<void> {
  const { server, limit } = flags;
  const client = await openClient(server);
  // The lobby needs no name.
  const trouble = namesTrouble();
  if (trouble) warn(t.ownUnmarked(trouble));
  const results = flags.json ? [] : await missedResults(client);
  if (canRedraw() && !flags.json && !flags.list && !flags.plain) return chooseInLobby(client, flags, results);
  for (const result of results) warn(result);
  const { whole, more } = await readPages((after) => client.api.lobby(after), ['challenges', 'games'], limit);
  if (!flags.json) return print([...listOf(whole, client, flags), ...(more ? ['', t.unlisted(limit)] : [])]);
  const linked = (game: { id: string }): object => ({ ...game, link: makeLink(server, game.id) });
  printJson({ challenges: whole.challenges.map(linked), games: whole.games.map(linked), more });
}

function listOf({ challenges, games }: LobbyView, client: OnlineClient, flags: LobbyFlags): string[] {
  const { bold } = choosePalette(flags);
  const visit = (id: string): string => `${COMMAND} online ${quoted(makeLink(flags.server, id))}`;
  const open = withNotes(
    challenges.map((challenge) => challengeRow(challenge, isOwn(client, challenge))),
    challenges.map((challenge) => (isOwn(client, challenge) ? t.comeBack : t.accept)(visit(challenge.id))),
  );
  const running = withNotes(
    games.map(listedGameRow),
    games.map(({ id }) => t.watchWith(`${visit(id)} --watch`)),
  );
  const offers = [
    t.club.empty,
    t.offerMachine(COMMAND),
    t.offerChallenge(`${commandFor('online', flags)} --challenge`),
  ];
  return [
    bold(t.club.challenges),
    ...(open.length > 0 ? open : offers.map((line) => INDENT + line)),
    '',
    bold(t.club.games),
    ...(running.length > 0 ? running : [INDENT + t.noneRunning]),
  ];
}

async function chooseInLobby(client: OnlineClient, flags: LobbyFlags, news: readonly string[]): Promise<void> {
  // Asked for first, so that a wrong address is an error and not an endless wait for a socket.
  const lobby = new Lobby(client, await client.api.lobby());
  exitOnSignals();
  const screen = new LobbyScreen(choosePalette(flags), (challenge) => isOwn(client, challenge), news);
  const stopShowing = effect(() => screen.show(lobby.view, lobby.lost.value));
  const choice = await screen.chosen;
  stopShowing();
  lobby.close();
  if (choice) await follow(choice, flags);
}

async function follow({ type, id }: LobbyChoice, flags: LobbyFlags): Promise<void> {
  if (type === 'machine') return runCommand(await import('./play/index.js'), [], flags);
  const online = await import('./online/index.js');
  if (id) return runCommand(online, [makeLink(flags.server, id), ...(type === 'watch' ? ['--watch'] : [])], flags);
  const hints = Object.fromEntries(PRESET_NAMES.map((name) => [name, rulesLine(PRESETS[name]).slice(1).join(' ')]));
  const preset = await choose(t.whichRules, hints, false);
  if (preset) await runCommand(online, ['--challenge', '--rules', preset, '--server', flags.server], flags);
}

/** Does just what typing the other command would, with its defaults. */
async function runCommand(
  other: { define(command: Command): void },
  args: readonly string[],
  { color, symbols }: PaletteFlags,
): Promise<void> {
  const command = new Command();
  other.define(command);
  command.setOptionValue('color', color).setOptionValue('symbols', symbols);
  await command.parseAsync(args, { from: 'user' });
}
