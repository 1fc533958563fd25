import { OceanGrid } from '../../game/ocean-grid.js';
import { otherSeat } from '../../game/shot.js';
import { type Action, isYourMove, targetingOf, type View } from '../../game/view.js';
import type { Member } from '../../protocol/club.js';
import { Forfeit, forfeits, requireLegal } from '../opponent.js';
import { type Program, ProgramOpponent } from '../program-opponent.js';
import type { SeatAction } from '../seat.js';
import type { RemoteSeat } from './remote-seat.js';

/** In milliseconds: the pause after a claim that the server's clock found early. */
const CLAIM_AGAIN = 500;
/** In milliseconds. An absence this long is a departure: a lost socket tries again within 3 s. */
const BRIEF_ABSENCE = 5000;
/** In milliseconds, between requests that the server turns down. Well within its cap on messages. */
const ASK_AGAIN = 2000;

/**
 * Plays a seat's present game, which has both its players, to the end. Once `stop` is aborted it resigns.
 * Resolves with what the bot did wrong, if it resigned for that. A fault of our own leaves the game unfinished.
 */
export async function seatProgram(seat: RemoteSeat, entry: Program, stop: AbortSignal): Promise<string | undefined> {
  const program = new ProgramOpponent({ ...entry, opponent: rivalAt(seat)?.id });
  let fault: string | undefined;
  try {
    await playOn(seat, program, stop);
  } catch (error) {
    if (!forfeits(program.participant, error)) throw error;
    fault = error.message;
  }
  if (seat.view.phase !== 'over') await send(seat, { type: 'resign' });
  program.leave(seat.view, fault ?? seat.view.forfeit);
  if (fault) entry.contestant.close();
  return fault;
}

/** The other player, if they have a name. */
export function rivalAt({ view, table }: RemoteSeat): Member | null {
  return view.you === null ? null : table.players[otherSeat(view.you)];
}

/**
 * Asks for a rematch, which also accepts one, and says whether the seat has moved on to it.
 * Gives up when the opponent leaves, when `stop` is aborted, or after `patience` milliseconds.
 */
export async function awaitRematch(seat: RemoteSeat, patience: number, stop: AbortSignal): Promise<boolean> {
  if (seat.table.tournament) return false;
  const { round } = seat.view;
  const deadline = Date.now() + patience;
  let goneAt = Infinity;
  let askAt = 0;
  while (seat.view.round === round) {
    const { nextLink, connection, claimAt, rematch } = seat.table;
    const now = Date.now();
    const away = connection === 'open' && claimAt !== undefined;
    goneAt = away ? Math.min(goneAt, claimAt, now + BRIEF_ABSENCE) : Infinity;
    const giveUpAt = Math.min(goneAt, deadline);
    const shouldAsk = connection === 'open' && !away && rematch !== 'asked';
    // An agreed rematch is followed even after a stop, so that it can be resigned.
    if (nextLink) await nextChange(seat);
    else if (stop.aborted || now >= giveUpAt) return false;
    else if (shouldAsk && now >= askAt) {
      askAt = now + ASK_AGAIN;
      await seat.act({ type: 'rematch' });
    } else await nextChange(seat, stop, shouldAsk ? Math.min(askAt, giveUpAt) : giveUpAt);
  }
  return true;
}

/** Resolves at the seat's next change, when `stop` is aborted, or at the time `latest`. Rejects if no change can come. */
export function nextChange(seat: RemoteSeat, stop?: AbortSignal, latest: number = Infinity): Promise<void> {
  if (seat.table.connection === 'closed')
    return Promise.reject(seat.failure ?? new Error('The server no longer knows this game, or this seat.'));
  if (stop?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = latest === Infinity ? undefined : setTimeout(wake, Math.max(0, latest - Date.now()));
    const unsubscribe = seat.subscribe(wake);
    stop?.addEventListener('abort', wake);
    function wake(): void {
      clearTimeout(timer);
      unsubscribe();
      stop?.removeEventListener('abort', wake);
      resolve();
    }
  });
}

async function playOn(seat: RemoteSeat, program: ProgramOpponent, stop: AbortSignal): Promise<void> {
  while (seat.view.phase !== 'over' && !stop.aborted) {
    const { view, table } = seat;
    program.catchUp(view);
    const claimAt = table.connection === 'open' ? table.claimAt : undefined;
    if (isYourMove(view)) await move(seat, program, stop);
    else if (claimAt === undefined || Date.now() < claimAt) await nextChange(seat, stop, claimAt);
    else await claim(seat, stop);
  }
}

async function move(seat: RemoteSeat, program: ProgramOpponent, stop: AbortSignal): Promise<void> {
  const { view } = seat;
  const action = await unlessStopped(program.move(view), stop);
  if (!action) return;
  checkMove(view, action);
  await send(seat, action as SeatAction);
}

async function claim(seat: RemoteSeat, stop: AbortSignal): Promise<void> {
  await seat.table.claim();
  if (seat.view.phase !== 'over') await nextChange(seat, stop, Date.now() + CLAIM_AGAIN);
}

/** Judged here, as the server drops an oversized message unanswered, and its refusals need not be the bot's fault. */
function checkMove(view: View, action: Action): void {
  if (action.type === 'place') {
    const ocean = OceanGrid.withFleet(view.rules, action.ships);
    if (!ocean.ok) throw Forfeit.forRefusal(ocean.refusal);
  } else if (action.type === 'fire') {
    if (action.cells.length !== view.volley) throw Forfeit.forRefusal({ code: 'wrong-count' });
    requireLegal(targetingOf(view, view.you!).checkAim(action.cells));
  }
}

/** The game may end while an action is on its way. */
async function send(seat: RemoteSeat, action: SeatAction): Promise<void> {
  const sent = await seat.act(action);
  if (sent.ok || seat.view.phase === 'over') return;
  throw new Error(`The server did not take a legal move (${sent.refusal.code}).`);
}

function unlessStopped<Value>(work: Promise<Value>, stop: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    stop.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => stop.removeEventListener('abort', giveUp));
  });
}
