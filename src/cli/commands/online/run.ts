import { WebSocket } from 'ws';
import { RemoteSeat } from '../../../play/remote-seat.js';
import type { ServerApi } from '../../../play/server-api.js';
import { makeLink, parseLink } from '../../../protocol/links.js';
import { GameScreen } from '../../../terminal/game-screen.js';
import { choose } from '../../../terminal/menu.js';
import { openRenderer } from '../../../terminal/render/open-renderer.js';
import { choosePalette } from '../../../terminal/render/palette.js';
import { rulesName } from '../../../terminal/text.js';
import { t as o } from '../../../words/en/online-terminal.js';
import { t } from '../../../words/en/terminal.js';
import { wordSides } from '../../../words/game.js';
import { rulesFrom, secureSeed } from '../../flags.js';
import { COMMAND, print, warn } from '../../output.js';
import { apiFor } from '../../server-client.js';
import { exitOnSignals } from '../../signals.js';
import { play } from '../play/index.js';
import { personAt } from './identity.js';
import { hasFreeSeat, join, type OnlineFlags, openGame, venueOf } from './plan.js';

export async function playOnline(link: string | undefined, flags: OnlineFlags): Promise<void> {
  const { server, id: linked } = venueOf(link, flags);
  const interactive = process.stdin.isTTY === true;
  exitOnSignals();
  // Said again on a full screen, which hides standard error.
  const notices: string[] = [];
  function notify(notice: string): void {
    warn(notice);
    notices.push(notice);
  }
  const own = flags.watch ? await apiFor(server, 'guest') : await personAt(server, notify);
  if (linked && !flags.watch) await own.findSeat(linked);
  const api = linked && interactive && !flags.watch ? await chooseSeat(own, linked, flags) : own;
  if (!api) return;
  const id = linked ? await enter(api, linked, flags, notify) : await openGame(api, rulesFrom(flags), flags);
  if (!id) return;

  const address = (await api.publicUrl()) ?? server;
  const announce = flags.challenge ? o.challengePosted : t.sendThisLink;
  if (!linked && !flags.random) print([announce(makeLink(address, id), rulesName(rulesFrom(flags)))]);
  // Until there is a screen, news goes to standard error.
  let tell = warn;
  const seat = await RemoteSeat.connect(api, id, {
    WebSocket,
    watching: flags.watch || !api.tokenFor(id),
    address,
    onBlocked: () => tell(t.socketBlocked),
  });
  function farewell(): void {
    if (seat.view.phase !== 'over') warn(t.comeBack(`${COMMAND} online '${makeLink(server, seat.id)}'`));
  }
  process.once('exit', farewell);
  const palette = choosePalette(flags);
  const inviting = seat.table.waiting && !seat.table.strangers && process.stdout.isTTY;
  const qrCode = inviting ? (await import('../../../terminal/qr-code.js')).drawQrCode(seat.table.link, palette) : [];
  const renderer = openRenderer(seat.view.rules, palette, flags.plain ?? false);
  tell = (news) => renderer.tell(news);
  if (renderer.steerable && notices.length > 0) tell(notices.join(' '));
  const rival = seat.table.strangers ? t.rivals.stranger : t.rivals.friend;
  const parting = await new GameScreen({
    seat,
    renderer,
    interactive,
    palette,
    rival,
    names: wordSides(t, seat.view.you, t.yourOpponent),
    placing: flags.place,
    seed: secureSeed(),
    qrCode,
  }).run();
  seat.walkAway();
  if (parting === 'leave') return;
  process.off('exit', farewell);
  const next = parting === 'next' && parseLink(seat.table.nextLink ?? '');
  const onward = { ...flags, random: false, challenge: false, watch: seat.view.you === null };
  if (next) return playOnline(makeLink(server, next.id), onward);
  const { width, height, ...switches } = seat.view.rules;
  await play({ ...flags, ...switches, size: { width, height }, opponent: 'density', moveTime: 0 });
}

/** Two terminals of one user may play each other: the second seat is then kept apart, as a nameless guest's. */
async function chooseSeat(host: ServerApi, id: string, { plain = false }: OnlineFlags): Promise<ServerApi | undefined> {
  if (!host.tokenFor(id)) return host;
  const guest = await apiFor(host.server, 'guest');
  const seated = guest.tokenFor(id);
  if (!seated && !hasFreeSeat(await host.look(id))) return host;
  const wish = await choose(t.holdSeat, t.heldSeats, plain);
  if (wish === 'guest' && !seated) await join(guest, id);
  return wish && { host, guest }[wish];
}

/** On a terminal a link never takes the seat by itself. */
async function enter(
  api: ServerApi,
  id: string,
  { watch, plain = false }: OnlineFlags,
  notify: (notice: string) => void,
): Promise<string | undefined> {
  const view = await api.look(id);
  if (watch || api.tokenFor(id)) return id;
  if (!hasFreeSeat(view) && !api.tickets.get(id)?.key) {
    if (view.listed && view.phase !== 'over') notify(o.challengeTaken);
    return id;
  }
  const wish = process.stdin.isTTY ? await choose(t.invitedTo(rulesName(view.rules)), t.roles, plain) : 'play';
  if (wish === 'play') await join(api, id);
  return wish && id;
}
