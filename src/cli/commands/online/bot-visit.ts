import { botSeed } from '../../../arena/bot.js';
import { awaitRematch, nextChange, rivalAt, seatProgram } from '../../../play/online/bot-seat.js';
import type { OnlineClient } from '../../../play/online/client.js';
import { RemoteSeat } from '../../../play/online/remote-seat.js';
import { outcomeFor } from '../../../play/tally.js';
import { makeLink } from '../../../protocol/links.js';
import { printable, rulesName } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';
import { secureSeed } from '../../flags.js';
import { print, warn } from '../../output.js';
import type { Entrant } from './entrant.js';
import { explainJoin, newGameOf, type OnlineFlags } from './flags.js';
import { patiently } from './patiently.js';

/** In milliseconds: how long a stranger who neither plays on nor leaves may keep the bot from others. */
const REMATCH_PATIENCE = 30_000;

export interface VisitSettings {
  readonly client: OnlineClient;
  /** The server's address as others should see it. */
  readonly address: string;
  readonly entrant: Entrant;
  readonly flags: OnlineFlags;
  readonly stop: AbortSignal;
}

/** A program's stay on a server: one match after another, until it has played its games or is stopped. */
export class BotVisit {
  readonly #settings: VisitSettings;
  /** Whether it looks for someone else when an opponent leaves. */
  readonly #seeking: boolean;
  #played = 0;

  constructor(settings: VisitSettings) {
    this.#settings = settings;
    this.#seeking = Boolean(settings.flags.random || settings.flags.challenge);
  }

  /** Queues, challenges or invites. */
  async host(): Promise<void> {
    const { client, address, flags, stop } = this.#settings;
    const wish = newGameOf(flags);
    const invite = flags.challenge ? t.challengePosted : t.sendThisLink;
    const announce = flags.random ? t.queued : invite;
    do {
      const id = await patiently(() => client.start(wish), stop);
      warn(announce(makeLink(address, id), rulesName(wish.rules)));
      await this.#playMatch(id);
    } while (this.#seeking && this.#wantsMore);
  }

  /** Takes a link's free seat, or goes back to its own. */
  async follow(id: string): Promise<void> {
    const { client, stop } = this.#settings;
    const { api, seats } = client;
    if (await patiently(() => seats.find(id), stop)) return this.#playMatch(await this.#latestRematch(id));
    if (!seats.mayJoin(id, await patiently(() => api.look(id), stop))) throw new Error(t.noSeat);
    await patiently(() => seats.join(id), stop).catch((error: unknown) => explainJoin(error, api.server, id));
    await this.#playMatch(id);
  }

  get #wantsMore(): boolean {
    const { flags, stop } = this.#settings;
    return this.#played < (flags.games ?? 1) && !stop.aborted;
  }

  async #latestRematch(id: string): Promise<string> {
    const { client, stop } = this.#settings;
    const { next } = await patiently(() => client.api.look(id), stop);
    if (!next) return id;
    client.seats.carryOver(id, next);
    return this.#latestRematch(next);
  }

  async #playMatch(id: string): Promise<void> {
    const { client, address, stop } = this.#settings;
    const seat = await connectProgram(client, id, address);
    try {
      while (seat.table.waiting && !stop.aborted) await nextChange(seat, stop);
      if (!seat.table.waiting) await this.#playGames(seat);
    } finally {
      seat.close();
    }
    if (seat.table.waiting && seat.table.strangers) await client.withdraw(seat.id);
    // If this fails, the latecomer can still claim the win.
    await this.#resignLateGame(seat).catch(() => {});
  }

  async #playGames(seat: RemoteSeat): Promise<void> {
    const patience = this.#seeking ? REMATCH_PATIENCE : Infinity;
    do await this.#playGame(seat);
    while (this.#wantsMore && (await awaitRematch(seat, patience, this.#settings.stop)));
    if (this.#wantsMore && !this.#seeking && !seat.table.tournament) warn(t.opponentLeft);
  }

  /** Somebody may have sat down, or agreed to a rematch, just as the bot left. */
  async #resignLateGame({ id, table }: RemoteSeat): Promise<void> {
    if (!table.waiting && table.rematch !== 'asked') return;
    const { api, seats } = this.#settings.client;
    const { phase, next } = await api.look(id);
    if (phase !== 'placing' && !next) return;
    const body = { key: seats.newKey(), type: 'resign' };
    await api.call(`api/games/${next ?? id}/actions`, { body, token: seats.tokenFor(id) });
  }

  async #playGame(seat: RemoteSeat): Promise<void> {
    const { entrant, stop } = this.#settings;
    await playProgram(seat, entrant, stop);
    this.#played++;
    print([printable(gameLine(this.#played, seat))]);
  }
}

export function connectProgram({ seats, WebSocket }: OnlineClient, id: string, address: string): Promise<RemoteSeat> {
  return RemoteSeat.connect(seats, id, { WebSocket, address, onBlocked: () => warn(t.socketBlocked) });
}

/** Plays a seat's present game to its end, and says what went wrong with the program. */
export async function playProgram(seat: RemoteSeat, entrant: Entrant, stop: AbortSignal): Promise<void> {
  if (seat.view.fleet && seat.view.phase !== 'over') warn(t.takingUp);
  const seed = botSeed(secureSeed());
  const program = { contestant: entrant.contestant, participant: entrant.participantWith(seed), seed };
  const fault = await seatProgram(seat, program, stop);
  if (fault) warn(t.botFailed(fault, seat.view.winner !== seat.view.you));
}

function gameLine(number: number, seat: RemoteSeat): string {
  const { you, ending, forfeit } = seat.view;
  const change = seat.table.ratings?.[you!];
  const how = t.endings[forfeit === 'time' || forfeit === 'absence' ? forfeit : ending!];
  const rating = change ? t.ratingChange(change) : t.unrated;
  return t.gameLine(number, outcomeFor(you, seat.view), how, rating, rivalAt(seat)?.name ?? t.unnamed);
}
