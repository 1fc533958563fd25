import { otherSeat, type SeatNumber, SEATS } from '../../game/shot.js';
import type { Pair, View } from '../../game/view.js';
import { LIMITS } from '../limits.js';
import type { Opening } from './events.js';
import type { Presence } from './presence.js';

/** Who will lose by the passing of time, and when. */
export interface Forfeit {
  readonly seat: SeatNumber;
  readonly at: number;
  /** For having left first, rather than for being slow. */
  readonly absent: boolean;
}

type Position = Pick<View, 'phase' | 'turn' | 'placed' | 'first'>;

/** Each seat's time for a move. It stands still while the other is away, unless this seat left before them. */
export class MoveClock {
  readonly #presence: Pair<Presence>;
  readonly #seconds: number | null;
  readonly #grace: number;
  readonly #placing: number;
  /** Whether a round waits for the game, which must then end even if nobody claims it. */
  readonly #mustEnd: boolean;
  /** A seat that has sunk the fleet and only awaits the last reply. It has no move left, so leaving costs it nothing. */
  excused: SeatNumber | undefined;
  #due = [0, 0];
  #stoppedAt: (number | null)[] = [null, null];

  constructor(presence: Pair<Presence>, { clock, grace, placing = LIMITS.placing, tournament }: Opening) {
    this.#presence = presence;
    this.#seconds = clock;
    this.#grace = grace;
    this.#placing = placing;
    this.#mustEnd = tournament !== undefined;
  }

  start(at: number, placing: boolean): void {
    const allowed = Math.max((this.#seconds ?? 0) * 1000, placing ? this.#placing : 0);
    this.#due = [at + allowed, at + allowed];
    this.#stoppedAt = [null, null];
    this.notePresence(at);
  }

  /** Stops or resumes each clock. To be called whenever someone may have come or gone. */
  notePresence(at: number): void {
    for (const seat of SEATS) {
      const stoppedAt = this.#stoppedAt[seat];
      if (this.#goneSince(otherSeat(seat)) < this.#goneSince(seat)) {
        this.#stoppedAt[seat] ??= at;
      } else if (stoppedAt !== null) {
        this.#due[seat] += at - stoppedAt;
        this.#stoppedAt[seat] = null;
      }
    }
  }

  /** The seats that are on the clock, the one to fire first before the other. */
  movers({ phase, turn, placed, first }: Position): readonly SeatNumber[] {
    if (this.#seconds === null || phase === 'over') return [];
    if (turn !== null) return [turn];
    return [first, otherSeat(first)].filter((seat) => !placed[seat]);
  }

  /** When the other may claim the win from a seat that has left. */
  claimableAt(absentee: SeatNumber): number | null {
    const { goneSince, arrivals } = this.#presence[absentee];
    if (goneSince === null || absentee === this.excused) return null;
    // Whoever has yet to come to a tournament's game has all the time for placing.
    return this.#mustEnd && arrivals === 0 ? this.#due[absentee] : goneSince + this.#grace;
  }

  deadline(seat: SeatNumber): number | null {
    return this.#stoppedAt[seat] === null ? this.#due[seat] : null;
  }

  leftIfStopped(seat: SeatNumber): number | null {
    const stoppedAt = this.#stoppedAt[seat];
    return stoppedAt === null ? null : Math.max(0, this.#due[seat] - stoppedAt);
  }

  /** The earliest forfeit while these seats are to move. A tie goes against the first of them. */
  next(movers: readonly SeatNumber[]): Forfeit | undefined {
    const forfeits = movers.flatMap((seat) => this.#forfeitOnMoveOf(seat) ?? []);
    return forfeits.sort((a, b) => a.at - b.at).at(0);
  }

  #forfeitOnMoveOf(seat: SeatNumber): Forfeit | undefined {
    if (this.#stoppedAt[seat] === null) return { seat, at: this.#due[seat], absent: false };
    if (this.#presence[seat].goneSince === null && !this.#mustEnd) return undefined;
    // Nobody may be there to claim it. The first to leave has their grace, and at least the time that the move had.
    const leaver = otherSeat(seat);
    return { seat: leaver, at: Math.max(this.#due[seat], this.#goneSince(leaver) + this.#grace), absent: true };
  }

  #goneSince(seat: SeatNumber): number {
    return seat === this.excused ? Infinity : (this.#presence[seat].goneSince ?? Infinity);
  }
}
