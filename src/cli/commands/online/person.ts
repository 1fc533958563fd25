import type { OnlineClient } from '../../../play/online/client.js';
import { OnlineGame } from '../../../play/online/online-game.js';
import type { RemoteSeat } from '../../../play/online/remote-seat.js';
import { makeLink, makeTournamentLink, parseLink } from '../../../protocol/links.js';
import { GameScreen, type Parting } from '../../../terminal/game-screen.js';
import { choose } from '../../../terminal/menu.js';
import { termsOf } from '../../../terminal/members.js';
import { drawQrCode } from '../../../terminal/qr-code.js';
import { openRenderer } from '../../../terminal/render/open-renderer.js';
import { choosePalette } from '../../../terminal/render/palette.js';
import { rulesName } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';
import { wordSides } from '../../../words/game.js';
import { secureSeed } from '../../flags.js';
import {
  claimCopy,
  GUEST,
  missedResults,
  namesTrouble,
  openClient,
  SPECTATOR,
  wordLapse,
} from '../../online-client.js';
import { COMMAND, print, warn } from '../../output.js';
import { exitOnSignals } from '../../signals.js';
import { play } from '../play/index.js';
import { explainJoin, newGameOf, type OnlineFlags, type SeatFlags, venueOf } from './flags.js';

export async function playOnline(link: string | undefined, flags: OnlineFlags): Promise<void> {
  const { server, id: linked } = venueOf(link, flags);
  const interactive = process.stdin.isTTY === true;
  exitOnSignals();
  const notices: string[] = [];
  function notify(notice: string): void {
    warn(notice);
    notices.push(notice);
  }
  // Terminals that run at once are searchers of their own, so they can meet.
  const searcher = linked ? undefined : claimCopy(server, 'searcher');
  const own = await openClient(server, flags.watch ? SPECTATOR : { searcher });
  const whyNameless = (await own.name.hasLapsed()) ? wordLapse(own.name, server) : namesTrouble();
  if (whyNameless) notify(t.playsNameless(whyNameless));
  const client = linked && interactive ? await choosePlayer(own, linked, flags) : own;
  if (!client) return;
  await client.findServer();
  for (const result of await missedResults(client, linked)) notify(result);
  // The terminal has no way from watching to a free seat, so a link asks each time.
  if (linked && !client.seats.holds(linked)) client.games.forget(linked);

  const game = new OnlineGame(client, linked ?? (await startGame(client, flags)));
  // Until there is a screen, news goes to standard error.
  const quiet = game.blocked.subscribe((blocked) => blocked && warn(t.socketBlocked));
  const seat = await enter(game, client, flags, notify);
  if (!seat) return game.close();
  const { tournament } = seat.table;
  if (tournament && seat.view.you !== null)
    notify(
      t.tournamentCommand.gameOf(tournament.name, `${COMMAND} online '${makeTournamentLink(server, tournament.id)}'`),
    );
  let stopped = false;
  function farewell(): void {
    if (seat!.view.phase !== 'over' && !stopped) warn(t.comeBack(`${COMMAND} online '${makeLink(server, seat!.id)}'`));
  }
  process.once('exit', farewell);
  quiet();
  const parting = await showGame(game, seat, flags, { notices });
  const next = parting === 'next' && parseLink(seat.table.nextLink ?? '');
  const instead = parting === 'machine' && game.machineInstead();
  stopped = seat.table.waiting && seat.table.strangers;
  if (stopped && !instead) game.giveUp();
  await game.close();
  if (parting === 'leave') return;
  process.off('exit', farewell);
  const onward = { ...flags, random: false, challenge: false, watch: seat.view.you === null };
  if (next) return playOnline(makeLink(server, next.id), onward);
  if (!instead) return;
  // The game's own rules hold, whatever rule flags came with a link.
  const { color, symbols, plain, mouse, letterRows, place } = flags;
  const { rules, fleet: ships } = instead;
  await play({ color, symbols, plain, mouse, letterRows, place, rules, ships, opponent: 'density', moveTime: 0 });
}

/** `notices` have been printed, and are said again on a full screen, which hides them. */
export function showGame(
  game: OnlineGame,
  seat: RemoteSeat,
  flags: SeatFlags,
  { notices, leavesAtEnd }: { readonly notices: readonly string[]; readonly leavesAtEnd?: boolean },
): Promise<Parting> {
  const palette = choosePalette(flags);
  const inviting = seat.table.waiting && !seat.table.strangers && process.stdout.isTTY;
  const renderer = openRenderer(seat.view.rules, palette, flags);
  game.blocked.subscribe((blocked) => blocked && renderer.tell(t.socketBlocked));
  if (renderer.steerable && notices.length > 0) renderer.tell(notices.join(' '));
  return new GameScreen({
    seat,
    renderer,
    interactive: process.stdin.isTTY === true,
    palette,
    rival: seat.table.strangers ? t.rivals.stranger : t.rivals.friend,
    names: wordSides(t, seat.view.you, t.yourOpponent),
    placing: flags.place,
    letterRows: flags.letterRows,
    seed: secureSeed(),
    qrCode: inviting ? drawQrCode(seat.table.link, palette) : [],
    leavesAtEnd,
  }).run();
}

async function startGame(client: OnlineClient, flags: OnlineFlags): Promise<string> {
  const wish = newGameOf(flags);
  const id = await client.start(wish);
  const announce = flags.challenge ? t.challengePosted : t.sendThisLink;
  if (!flags.random) print([announce(makeLink(client.address.value, id), rulesName(wish.rules))]);
  return id;
}

/** Two terminals of one user may play each other: the second seat is then kept apart, as a nameless guest's. */
async function choosePlayer(host: OnlineClient, id: string, flags: OnlineFlags): Promise<OnlineClient | undefined> {
  if (!(await host.seats.find(id))) return host;
  const { server } = host.api;
  const guest = await openClient(server, GUEST);
  const seated = guest.seats.holds(id);
  if (!seated && !guest.seats.mayJoin(id, await host.api.look(id))) return host;
  const wish = await choose(t.holdSeat, t.heldSeats, flags.plain ?? false);
  if (wish === 'guest' && !seated) await guest.seats.join(id).catch((error: unknown) => explainJoin(error, server, id));
  return wish && { host, guest }[wish];
}

/** On a terminal a link never takes the seat by itself. Gives nothing if the player backs out. */
async function enter(
  game: OnlineGame,
  client: OnlineClient,
  { watch, plain = false }: OnlineFlags,
  notify: (notice: string) => void,
): Promise<RemoteSeat | undefined> {
  const { server } = client.api;
  await game.open();
  const found = game.stage.peek();
  if (found.code === 'asked' && found.free && !watch) {
    const question = `${t.invitedTo(rulesName(found.view.rules))} ${termsOf(client.offered(found.view))}`;
    const wish = process.stdin.isTTY ? await choose(question, t.roles, plain) : 'play';
    if (wish === 'play') await game.play().catch((error: unknown) => explainJoin(error, server, game.id));
    else if (wish) await game.watch();
  } else if (found.code === 'asked' || found.code === 'over') {
    if (found.code === 'asked' && found.view.listed && !watch) notify(t.challengeTaken);
    await game.watch();
  }
  const stage = game.stage.peek();
  if (stage.code === 'failed') throw stage.error;
  return stage.code === 'seated' ? stage.seat : undefined;
}
