import { OceanGrid } from '../game/ocean-grid.js';
import { otherSeat } from '../game/shot.js';
import { type Action, isYourMove, targetingOf, type View } from '../game/view.js';
import type { Member } from '../protocol/club.js';
import { Forfeit, forfeits, requireLegal } from './forfeit.js';
import { type Program, ProgramOpponent } from './program-opponent.js';
import { nextChange, type OnlineSeat } from './seat-changes.js';
import type { SeatAction } from './seat.js';

/** In milliseconds: the pause after a claim that the server's clock found early. */
const CLAIM_AGAIN = 500;

/**
 * Plays a seat's present game, which has both its players, to the end. Once `stop` is aborted it resigns.
 * Resolves with what the bot did wrong, if it resigned for that. A fault of our own leaves the game unfinished.
 */
export async function seatProgram(seat: OnlineSeat, entry: Program, stop: AbortSignal): Promise<string | undefined> {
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
export function rivalAt({ view, table }: OnlineSeat): Member | null {
  return view.you === null ? null : table.players[otherSeat(view.you)];
}

async function playOn(seat: OnlineSeat, program: ProgramOpponent, stop: AbortSignal): Promise<void> {
  while (seat.view.phase !== 'over' && !stop.aborted) {
    const { view, table } = seat;
    program.catchUp(view);
    const claimAt = table.connection === 'open' ? table.claimAt : undefined;
    if (isYourMove(view)) await move(seat, program, stop);
    else if (claimAt === undefined || Date.now() < claimAt) await nextChange(seat, stop, claimAt);
    else await claim(seat, stop);
  }
}

async function move(seat: OnlineSeat, program: ProgramOpponent, stop: AbortSignal): Promise<void> {
  const { view } = seat;
  const action = await unlessStopped(program.move(view), stop);
  if (!action) return;
  checkMove(view, action);
  await send(seat, action as SeatAction);
}

async function claim(seat: OnlineSeat, stop: AbortSignal): Promise<void> {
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
async function send(seat: OnlineSeat, action: SeatAction): Promise<void> {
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
