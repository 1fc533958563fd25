import { WebSocket } from 'ws';
import { TicketFolder } from '../../../disk/tickets.js';
import { presetOf } from '../../../game/rules.js';
import { RemoteSeat } from '../../../match/remote-seat.js';
import { ServerApi } from '../../../match/server-api.js';
import { makeLink, parseLink } from '../../../protocol/links.js';
import { GameScreen } from '../../../terminal/game-screen.js';
import { choose } from '../../../terminal/menu.js';
import { openRenderer } from '../../../terminal/render/open-renderer.js';
import { choosePalette, type PaletteFlags } from '../../../terminal/render/palette.js';
import type { Placing } from '../../../terminal/stages/placing.js';
import { rulesName } from '../../../terminal/text.js';
import { t } from '../../../words/en/terminal.js';
import { wordSides } from '../../../words/game.js';
import { type RuleFlags, rulesFrom, secureSeed } from '../../flags.js';
import { COMMAND, explain, print, UsageError, warn } from '../../output.js';
import { exitOnSignals } from '../../signals.js';
import { play } from '../play/index.js';

export interface OnlineFlags extends RuleFlags, PaletteFlags {
  readonly server: string;
  readonly random?: boolean;
  readonly watch?: boolean;
  readonly clock?: number;
  readonly place: Placing;
  readonly plain?: boolean;
}

export async function playOnline(link: string | undefined, flags: OnlineFlags): Promise<void> {
  const linked = link === undefined ? undefined : parseLink(link);
  if (link !== undefined && !linked)
    throw new UsageError('A link looks like http://host:8080/#/g/ID. Put it in quotes.');
  if (link === undefined ? flags.watch : flags.random)
    throw new UsageError('--watch takes a link, and --random takes none.');
  const server = linked?.server ?? flags.server;
  const interactive = process.stdin.isTTY === true;
  exitOnSignals();
  const api = linked && interactive && !flags.watch ? await chooseSeat(server, linked.id, flags) : apiFor(server);
  if (!api) return;
  const id = linked ? await enter(api, linked.id, flags, interactive) : await open(api, flags);
  if (!id) return;

  const address = (await api.publicUrl()) ?? server;
  if (!linked && !flags.random) print([t.sendThisLink(makeLink(address, id), rulesName(rulesFrom(flags)))]);
  // Until there is a screen, news goes to standard error.
  let tell = warn;
  const seat = await RemoteSeat.connect(api, id, {
    WebSocket,
    watching: flags.watch || !api.tickets.get(id)?.token,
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
  seat.close();
  if (parting === 'leave') return;
  process.off('exit', farewell);
  const next = parting === 'next' && parseLink(seat.table.nextLink ?? '');
  if (next) return playOnline(makeLink(server, next.id), { ...flags, random: false, watch: seat.view.you === null });
  const { width, height, ...switches } = seat.view.rules;
  await play({ ...flags, ...switches, size: { width, height }, opponent: 'density', moveTime: 0 });
}

function apiFor(server: string, holder: '' | 'guest' = ''): ServerApi {
  const tickets = new TicketFolder(server, holder, (error) =>
    warn(`Warning: your seat can’t be kept, so you can’t come back to it (${explain(error)}).`),
  );
  return new ServerApi(server, tickets, secureSeed);
}

/** Two terminals of one user may play each other: the second seat is then kept apart, as a guest's. */
async function chooseSeat(server: string, id: string, { plain = false }: OnlineFlags): Promise<ServerApi | undefined> {
  const [host, guest] = [apiFor(server), apiFor(server, 'guest')];
  if (!host.tickets.get(id)?.token) return host;
  const { phase, strangers } = await host.look(id);
  const seated = guest.tickets.get(id)?.token;
  if (!seated && (phase !== 'waiting' || strangers)) return host;
  const wish = await choose(t.holdSeat, t.heldSeats, plain);
  if (wish === 'guest' && !seated) await guest.join(id);
  return wish && { host, guest }[wish];
}

function open(api: ServerApi, flags: OnlineFlags): Promise<string> {
  const rules = rulesFrom(flags);
  const preset = presetOf(rules);
  if (!flags.random) return api.create(rules, flags.clock ?? null);
  if (!preset) throw new UsageError('Strangers meet by preset. Give --rules alone.');
  return api.queue(preset);
}

/** On a terminal a link never takes the seat by itself. */
async function enter(
  api: ServerApi,
  id: string,
  { watch, plain = false }: OnlineFlags,
  interactive: boolean,
): Promise<string | undefined> {
  const { phase, strangers, rules } = await api.look(id);
  const ticket = api.tickets.get(id);
  if (watch || ticket?.token || strangers || (phase !== 'waiting' && !ticket?.key)) return id;
  const wish = interactive ? await choose(t.invitedTo(rulesName(rules)), t.roles, plain) : 'play';
  if (wish === 'play') await api.join(id);
  return wish && id;
}
